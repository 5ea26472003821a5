// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 408540b361f2e0192608564402291bca00cd0345f088d653f53fa6255a4b6d1d

#pragma clang diagnostic ignored "-Wmissing-prototypes"
#pragma clang diagnostic ignored "-Wmissing-braces"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

// Implementation of the unsigned GLSL findMSB() function
template<typename T>
inline T spvFindUMSB(T x)
{
    return select(clz(T(0)) - (clz(x) + T(1)), T(-1), x == T(0));
}

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _23
{
    uint2 _m0[1];
};

struct _26
{
    uint2 _m0[1];
};

struct _29
{
    float _m0[1];
};

struct _32
{
    uint2 _m0[1];
};

static inline __attribute__((always_inline))
uint finish0_operand0_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
uint2 finish0_operand0_lane(uint column, const device _23& buffer0)
{
    return buffer0._m0[finish0_operand0_address(column)];
}

static inline __attribute__((always_inline))
array<uint2, 4> finish0_operand0_fetch(uint column, const device _23& buffer0)
{
    array<uint2, 4> _76 = array<uint2, 4>({ finish0_operand0_lane(column, buffer0), finish0_operand0_lane(min((column + 128u), 514u), buffer0), finish0_operand0_lane(min((column + 256u), 514u), buffer0), finish0_operand0_lane(min((column + 384u), 514u), buffer0) });
    return _76;
}

static inline __attribute__((always_inline))
array<uint2, 4> finish0_operand0(uint column, const device _23& buffer0)
{
    return finish0_operand0_fetch(column, buffer0);
}

static inline __attribute__((always_inline))
uint finish0_operand1_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
uint2 finish0_operand1_lane(uint column, const device _26& buffer1)
{
    return buffer1._m0[finish0_operand1_address(column)];
}

static inline __attribute__((always_inline))
array<uint2, 4> finish0_operand1_fetch(uint column, const device _26& buffer1)
{
    array<uint2, 4> _114 = array<uint2, 4>({ finish0_operand1_lane(column, buffer1), finish0_operand1_lane(min((column + 128u), 514u), buffer1), finish0_operand1_lane(min((column + 256u), 514u), buffer1), finish0_operand1_lane(min((column + 384u), 514u), buffer1) });
    return _114;
}

static inline __attribute__((always_inline))
array<uint2, 4> finish0_operand1(uint column, const device _26& buffer1)
{
    return finish0_operand1_fetch(column, buffer1);
}

static inline __attribute__((always_inline))
uint finish0_operand2_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
float finish0_operand2_lane(uint column, const device _29& buffer2)
{
    return buffer2._m0[finish0_operand2_address(column)];
}

static inline __attribute__((always_inline))
float4 finish0_operand2_fetch(uint column, const device _29& buffer2)
{
    return float4(finish0_operand2_lane(column, buffer2), finish0_operand2_lane(min((column + 128u), 514u), buffer2), finish0_operand2_lane(min((column + 256u), 514u), buffer2), finish0_operand2_lane(min((column + 384u), 514u), buffer2));
}

static inline __attribute__((always_inline))
float4 finish0_operand2(uint column, const device _29& buffer2)
{
    return finish0_operand2_fetch(column, buffer2);
}

static inline __attribute__((always_inline))
int naga_div(int lhs, int rhs)
{
    return lhs / (((rhs == 0) || ((lhs == int(0x80000000)) && (rhs == (-1)))) ? 1 : rhs);
}

static inline __attribute__((always_inline))
int remainder(int a, int b)
{
    return a - (naga_div(a, b) * b);
}

static inline __attribute__((always_inline))
uint2 widen(int x)
{
    return uint2(int2(x, x >> int(31u)));
}

static inline __attribute__((always_inline))
uint2 add64(uint2 a, uint2 b)
{
    return uint2(a.x + b.x, (a.y + b.y) + uint((a.x + b.x) < a.x));
}

static inline __attribute__((always_inline))
uint2 multiply64(uint2 a, uint2 b)
{
    uint2 _228 = uint2(a.x, b.x) & uint2(65535u);
    uint2 _232 = uint2(a.x, b.x) >> uint2(16u);
    uint _240 = (_232.x * _228.y) + ((_228.x * _228.y) >> 16u);
    return uint2(a.x * b.x, ((((_232.x * _232.y) + (_240 >> 16u)) + (((_228.x * _232.y) + (_240 & 65535u)) >> 16u)) + (a.x * b.y)) + (a.y * b.x));
}

static inline __attribute__((always_inline))
bool less_unsigned64(uint2 a, uint2 b)
{
    return (a.y == b.y) ? (a.x < b.x) : (a.y < b.y);
}

static inline __attribute__((always_inline))
bool less64(uint2 a, uint2 b)
{
    return less_unsigned64(a ^ uint2(0u, 2147483648u), b ^ uint2(0u, 2147483648u));
}

static inline __attribute__((always_inline))
uint2 subtract64(uint2 a, uint2 b)
{
    return uint2(a.x - b.x, (a.y - b.y) - uint(a.x < b.x));
}

static inline __attribute__((always_inline))
uint2 negate64(uint2 a)
{
    return subtract64(uint2(0u), a);
}

static inline __attribute__((always_inline))
bool is_negative64(uint2 a)
{
    return a.y >= 2147483648u;
}

static inline __attribute__((always_inline))
uint2 absolute64(uint2 a)
{
    return select(a, negate64(a), bool2(is_negative64(a)));
}

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint2 divide_unsigned64(uint2 dividend, uint2 divisor)
{
    uint2 quotient = uint2(0u);
    uint2 rest = uint2(0u);
    int bit = 0;
    uint2 loop_bound = uint2(4294967295u);
    quotient = dividend;
    if ((quotient.y | divisor.y) == 0u)
    {
        quotient.x = naga_div(quotient.x, divisor.x);
    }
    else
    {
        for (;;)
        {
            if (all(uint2(0u) == loop_bound))
            {
                break;
            }
            loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
            if (!(bit < 64))
            {
                break;
            }
            rest = (rest << uint2(1u)) | (uint2(quotient.y, rest.x) >> uint2(31u));
            quotient = (quotient << uint2(1u)) | uint2(0u, quotient.x >> 31u);
            if (!less_unsigned64(rest, divisor))
            {
                rest = subtract64(rest, divisor);
                quotient.x |= 1u;
            }
            bit++;
            continue;
        }
    }
    return quotient;
}

static inline __attribute__((always_inline))
uint2 divide64(uint2 a, uint2 b)
{
    uint2 _428 = divide_unsigned64(absolute64(a), absolute64(b));
    return select(_428, negate64(_428), bool2(is_negative64(a ^ b)));
}

static inline __attribute__((always_inline))
float float_from_unsigned64(uint2 m)
{
    uint _441 = 31u - spvFindUMSB(m.y);
    return (m.y == 0u) ? float(m.x) : ldexp(float(((m.y << _441) | ((m.x >> 1u) >> (31u - _441))) | uint((m.x << _441) != 0u)), 32 - int(_441));
}

static inline __attribute__((always_inline))
float float_from64(uint2 a)
{
    float _469 = float_from_unsigned64(absolute64(a));
    return is_negative64(a) ? (-_469) : _469;
}

static inline __attribute__((always_inline))
uint2 float_to64(float x)
{
    float _482 = floor(abs(x) / 4294967296.0);
    uint2 _491 = uint2(uint(fast::clamp(abs(x) - (_482 * 4294967296.0), 0.0, 4294967040.0)), uint(fast::clamp(_482, 0.0, 4294967040.0)));
    return select(_491, negate64(_491), bool2(x < 0.0));
}

static inline __attribute__((always_inline))
uint2 finish0_lane(uint2 finish0_operand0_value, uint2 finish0_operand1_value, float finish0_operand2_value)
{
    uint _516 = min(0u, 32u);
    uint _521 = min(0u, 32u);
    uint2 _524 = widen(extract_bits(remainder(extract_bits(int(finish0_operand0_value.x), _516, min(16u, (32u - _516))), 1000), _521, min(16u, (32u - _521))));
    return select(select(select(select(select(select(add64(finish0_operand1_value, finish0_operand0_value), multiply64(finish0_operand1_value, finish0_operand0_value), bool2(int(finish0_operand2_value < 1.2000000476837158203125) != 0)), select(finish0_operand1_value, finish0_operand0_value, bool2(less64(finish0_operand1_value, finish0_operand0_value))), bool2(int(finish0_operand2_value < 0.7200000286102294921875) != 0)), divide64(finish0_operand1_value, _524), bool2(int(finish0_operand2_value < 0.23999999463558197021484375) != 0)), divide64(_524, uint2(4294967289u, 4294967295u)), bool2(int(finish0_operand2_value < (-0.23999999463558197021484375)) != 0)), subtract64(finish0_operand1_value, multiply64(divide64(finish0_operand1_value, finish0_operand0_value), finish0_operand0_value)), bool2(int(finish0_operand2_value < (-0.7200000286102294921875)) != 0)), float_to64(float_from64(finish0_operand1_value)), bool2(int(finish0_operand2_value < (-1.2000000476837158203125)) != 0));
}

static inline __attribute__((always_inline))
array<uint2, 4> finish0(uint any_column, const device _23& buffer0, const device _26& buffer1, const device _29& buffer2)
{
    uint _574 = min(any_column, 514u);
    array<uint2, 4> _575 = finish0_operand0(_574, buffer0);
    array<uint2, 4> _576 = finish0_operand1(_574, buffer1);
    float4 _577 = finish0_operand2(_574, buffer2);
    array<uint2, 4> _594 = array<uint2, 4>({ finish0_lane(_575[0], _576[0], _577.x), finish0_lane(_575[1], _576[1], _577.y), finish0_lane(_575[2], _576[2], _577.z), finish0_lane(_575[3], _576[3], _577.w) });
    return _594;
}

static inline __attribute__((always_inline))
uint store0_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
void store0_at(uint at, uint2 value, device _32& buffer3)
{
    buffer3._m0[at] = value;
}

static inline __attribute__((always_inline))
void store0(uint column, array<uint2, 4> value, device _32& buffer3)
{
    if (column < 515u)
    {
        store0_at(store0_address(column), value[0], buffer3);
        if ((column + 128u) < 515u)
        {
            store0_at(store0_address(min((column + 128u), 514u)), value[1], buffer3);
        }
        if ((column + 256u) < 515u)
        {
            store0_at(store0_address(min((column + 256u), 514u)), value[2], buffer3);
        }
        if ((column + 384u) < 515u)
        {
            store0_at(store0_address(min((column + 384u), 514u)), value[3], buffer3);
            return;
        }
        else
        {
            return;
        }
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _23& buffer0, const device _26& buffer1, const device _29& buffer2, device _32& buffer3)
{
    uint _674 = ((group - 0u) * 512u) + (thread0 * 1u);
    array<uint2, 4> _676 = finish0(_674 + 0u, buffer0, buffer1, buffer2);
    store0(_674 + 0u, _676, buffer3);
}

kernel void main0(const device _23& buffer0 [[buffer(0)]], const device _26& buffer1 [[buffer(1)]], const device _29& buffer2 [[buffer(2)]], device _32& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, buffer2, buffer3);
}
