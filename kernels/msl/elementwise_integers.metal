// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 61148d1d77eb598ee10cc6c4d2e2b2f20711111796ba3d8f51955c67b22b49b1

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

struct _35
{
    uint2 _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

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
    array<uint2, 4> _79 = array<uint2, 4>({ finish0_operand0_lane(column, buffer0), finish0_operand0_lane(min((column + 128u), 514u), buffer0), finish0_operand0_lane(min((column + 256u), 514u), buffer0), finish0_operand0_lane(min((column + 384u), 514u), buffer0) });
    return _79;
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
    array<uint2, 4> _117 = array<uint2, 4>({ finish0_operand1_lane(column, buffer1), finish0_operand1_lane(min((column + 128u), 514u), buffer1), finish0_operand1_lane(min((column + 256u), 514u), buffer1), finish0_operand1_lane(min((column + 384u), 514u), buffer1) });
    return _117;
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
    uint2 _231 = uint2(a.x, b.x) & uint2(65535u);
    uint2 _235 = uint2(a.x, b.x) >> uint2(16u);
    uint _243 = (_235.x * _231.y) + ((_231.x * _231.y) >> 16u);
    return uint2(a.x * b.x, ((((_235.x * _235.y) + (_243 >> 16u)) + (((_231.x * _235.y) + (_243 & 65535u)) >> 16u)) + (a.x * b.y)) + (a.y * b.x));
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
    uint2 _431 = divide_unsigned64(absolute64(a), absolute64(b));
    return select(_431, negate64(_431), bool2(is_negative64(a ^ b)));
}

static inline __attribute__((always_inline))
float float_from_unsigned64(uint2 m)
{
    uint _444 = 31u - spvFindUMSB(m.y);
    return (m.y == 0u) ? float(m.x) : ldexp(float(((m.y << _444) | ((m.x >> 1u) >> (31u - _444))) | uint((m.x << _444) != 0u)), 32 - int(_444));
}

static inline __attribute__((always_inline))
float float_from64(uint2 a)
{
    float _472 = float_from_unsigned64(absolute64(a));
    return is_negative64(a) ? (-_472) : _472;
}

static inline __attribute__((always_inline))
float opaque(float x, uint place, thread uint& unknown_zero)
{
    return as_type<float>(as_type<uint>(x) ^ (unknown_zero << place));
}

static inline __attribute__((always_inline))
uint2 float_to64(float x)
{
    float _485 = floor(abs(x) / 4294967296.0);
    uint2 _494 = uint2(uint(fast::clamp(abs(x) - (_485 * 4294967296.0), 0.0, 4294967040.0)), uint(fast::clamp(_485, 0.0, 4294967040.0)));
    return select(_494, negate64(_494), bool2(x < 0.0));
}

static inline __attribute__((always_inline))
uint2 finish0_lane(uint2 finish0_operand0_value, uint2 finish0_operand1_value, float finish0_operand2_value, thread uint& unknown_zero)
{
    uint _530 = min(0u, 32u);
    uint _535 = min(0u, 32u);
    uint2 _538 = widen(extract_bits(remainder(extract_bits(int(finish0_operand0_value.x), _530, min(16u, (32u - _530))), 1000), _535, min(16u, (32u - _535))));
    return select(select(select(select(select(select(add64(finish0_operand1_value, finish0_operand0_value), multiply64(finish0_operand1_value, finish0_operand0_value), bool2(int(opaque(finish0_operand2_value, 0u, unknown_zero) < 1.2000000476837158203125) != 0)), select(finish0_operand1_value, finish0_operand0_value, bool2(less64(finish0_operand1_value, finish0_operand0_value))), bool2(int(opaque(finish0_operand2_value, 0u, unknown_zero) < 0.7200000286102294921875) != 0)), divide64(finish0_operand1_value, _538), bool2(int(opaque(finish0_operand2_value, 0u, unknown_zero) < 0.23999999463558197021484375) != 0)), divide64(_538, uint2(4294967289u, 4294967295u)), bool2(int(opaque(finish0_operand2_value, 0u, unknown_zero) < (-0.23999999463558197021484375)) != 0)), subtract64(finish0_operand1_value, multiply64(divide64(finish0_operand1_value, finish0_operand0_value), finish0_operand0_value)), bool2(int(opaque(finish0_operand2_value, 0u, unknown_zero) < (-0.7200000286102294921875)) != 0)), float_to64(opaque(float_from64(finish0_operand1_value), 0u, unknown_zero)), bool2(int(opaque(finish0_operand2_value, 0u, unknown_zero) < (-1.2000000476837158203125)) != 0));
}

static inline __attribute__((always_inline))
array<uint2, 4> finish0(uint any_column, const device _23& buffer0, const device _26& buffer1, const device _29& buffer2, thread uint& unknown_zero)
{
    uint _595 = min(any_column, 514u);
    array<uint2, 4> _596 = finish0_operand0(_595, buffer0);
    array<uint2, 4> _597 = finish0_operand1(_595, buffer1);
    float4 _598 = finish0_operand2(_595, buffer2);
    array<uint2, 4> _615 = array<uint2, 4>({ finish0_lane(_596[0], _597[0], _598.x, unknown_zero), finish0_lane(_596[1], _597[1], _598.y, unknown_zero), finish0_lane(_596[2], _597[2], _598.z, unknown_zero), finish0_lane(_596[3], _597[3], _598.w, unknown_zero) });
    return _615;
}

static inline __attribute__((always_inline))
uint store0_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
void store0_at(uint at, uint2 value, device _35& buffer3)
{
    buffer3._m0[at] = value;
}

static inline __attribute__((always_inline))
void store0(uint column, array<uint2, 4> value, device _35& buffer3)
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
void run(uint group, uint thread0, uint layer, uint layers, const device _23& buffer0, const device _26& buffer1, const device _29& buffer2, thread uint& unknown_zero, device _35& buffer3)
{
    uint _695 = ((group - 0u) * 512u) + (thread0 * 1u);
    array<uint2, 4> _697 = finish0(_695 + 0u, buffer0, buffer1, buffer2, unknown_zero);
    store0(_695 + 0u, _697, buffer3);
}

kernel void main0(const device _23& buffer0 [[buffer(0)]], const device _26& buffer1 [[buffer(1)]], const device _29& buffer2 [[buffer(2)]], device _35& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, buffer2, unknown_zero, buffer3);
}
