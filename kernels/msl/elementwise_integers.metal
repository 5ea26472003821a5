// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: f336e4e8bc4a60bf151d514a9a0fe2155390e0757e35d9e638263b512c3b1a9a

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

struct _17
{
    uint2 _m0[1];
};

struct _20
{
    uint2 _m0[1];
};

struct _23
{
    uint2 _m0[1];
};

struct _26
{
    float _m0[1];
};

static inline __attribute__((always_inline))
uint finish_operand0_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
uint2 finish_operand0_lane(uint column, const device _20& buffer0)
{
    return buffer0._m0[finish_operand0_address(column)];
}

static inline __attribute__((always_inline))
array<uint2, 4> finish_operand0(uint column, const device _20& buffer0)
{
    array<uint2, 4> _118 = array<uint2, 4>({ finish_operand0_lane(column, buffer0), finish_operand0_lane(min((column + 1u), 514u), buffer0), finish_operand0_lane(min((column + 2u), 514u), buffer0), finish_operand0_lane(min((column + 3u), 514u), buffer0) });
    return _118;
}

static inline __attribute__((always_inline))
uint finish_operand1_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
uint2 finish_operand1_lane(uint column, const device _23& buffer1)
{
    return buffer1._m0[finish_operand1_address(column)];
}

static inline __attribute__((always_inline))
array<uint2, 4> finish_operand1(uint column, const device _23& buffer1)
{
    array<uint2, 4> _148 = array<uint2, 4>({ finish_operand1_lane(column, buffer1), finish_operand1_lane(min((column + 1u), 514u), buffer1), finish_operand1_lane(min((column + 2u), 514u), buffer1), finish_operand1_lane(min((column + 3u), 514u), buffer1) });
    return _148;
}

static inline __attribute__((always_inline))
uint finish_operand2_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
float finish_operand2_lane(uint column, const device _26& buffer2)
{
    return buffer2._m0[finish_operand2_address(column)];
}

static inline __attribute__((always_inline))
float4 finish_operand2(uint column, const device _26& buffer2)
{
    return float4(finish_operand2_lane(column, buffer2), finish_operand2_lane(min((column + 1u), 514u), buffer2), finish_operand2_lane(min((column + 2u), 514u), buffer2), finish_operand2_lane(min((column + 3u), 514u), buffer2));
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
    uint2 _248 = uint2(a.x, b.x) & uint2(65535u);
    uint2 _252 = uint2(a.x, b.x) >> uint2(16u);
    uint _260 = (_252.x * _248.y) + ((_248.x * _248.y) >> 16u);
    return uint2(a.x * b.x, ((((_252.x * _252.y) + (_260 >> 16u)) + (((_248.x * _252.y) + (_260 & 65535u)) >> 16u)) + (a.x * b.y)) + (a.y * b.x));
}

static inline __attribute__((always_inline))
bool less_unsigned64(uint2 a, uint2 b)
{
    bool _292 = false;
    bool _295 = false;
    if (!(a.y < b.y))
    {
        if (a.y == b.y)
        {
            _295 = a.x < b.x;
        }
        else
        {
            _295 = false;
        }
        _292 = _295;
    }
    else
    {
        _292 = true;
    }
    return _292;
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
uint2 divide64(uint2 a, uint2 b)
{
    uint2 quotient = uint2(0u);
    uint2 rest = uint2(0u);
    int bit = 0;
    uint2 loop_bound = uint2(4294967295u);
    uint2 _388 = absolute64(b);
    quotient = absolute64(a);
    if ((quotient.y | _388.y) == 0u)
    {
        quotient.x = naga_div(quotient.x, _388.x);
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
            if (!less_unsigned64(rest, _388))
            {
                rest = subtract64(rest, _388);
                quotient.x |= 1u;
            }
            bit++;
            continue;
        }
    }
    return select(quotient, negate64(quotient), bool2(is_negative64(a ^ b)));
}

static inline __attribute__((always_inline))
uint2 remainder64(uint2 a, uint2 b)
{
    return subtract64(a, multiply64(divide64(a, b), b));
}

static inline __attribute__((always_inline))
float float_from64(uint2 a)
{
    uint2 _478 = absolute64(a);
    uint _480 = 31u - spvFindUMSB(_478.y);
    float _502 = (_478.y == 0u) ? float(_478.x) : ldexp(float(((_478.y << _480) | ((_478.x >> 1u) >> (31u - _480))) | uint((_478.x << _480) != 0u)), 32 - int(_480));
    return is_negative64(a) ? (-_502) : _502;
}

static inline __attribute__((always_inline))
uint2 float_to64(float x)
{
    float _515 = floor(abs(x) / 4294967296.0);
    uint2 _524 = uint2(uint(fast::clamp(abs(x) - (_515 * 4294967296.0), 0.0, 4294967040.0)), uint(fast::clamp(_515, 0.0, 4294967040.0)));
    return select(_524, negate64(_524), bool2(x < 0.0));
}

static inline __attribute__((always_inline))
uint2 finish_lane(uint2 finish_operand0_value, uint2 finish_operand1_value, float finish_operand2_value)
{
    uint _549 = min(0u, 32u);
    uint _554 = min(0u, 32u);
    uint2 _557 = widen(extract_bits(remainder(extract_bits(int(finish_operand0_value.x), _549, min(16u, (32u - _549))), 1000), _554, min(16u, (32u - _554))));
    return select(select(select(select(select(select(add64(finish_operand1_value, finish_operand0_value), multiply64(finish_operand1_value, finish_operand0_value), bool2(int(finish_operand2_value < 1.2000000476837158203125) != 0)), select(finish_operand1_value, finish_operand0_value, bool2(less64(finish_operand1_value, finish_operand0_value))), bool2(int(finish_operand2_value < 0.7200000286102294921875) != 0)), divide64(finish_operand1_value, _557), bool2(int(finish_operand2_value < 0.23999999463558197021484375) != 0)), divide64(_557, uint2(4294967289u, 4294967295u)), bool2(int(finish_operand2_value < (-0.23999999463558197021484375)) != 0)), remainder64(finish_operand1_value, finish_operand0_value), bool2(int(finish_operand2_value < (-0.7200000286102294921875)) != 0)), float_to64(float_from64(finish_operand1_value)), bool2(int(finish_operand2_value < (-1.2000000476837158203125)) != 0));
}

static inline __attribute__((always_inline))
array<uint2, 4> finish(uint any_column, const device _20& buffer0, const device _23& buffer1, const device _26& buffer2)
{
    uint _606 = min(any_column, 512u);
    array<uint2, 4> _607 = finish_operand0(_606, buffer0);
    array<uint2, 4> _608 = finish_operand1(_606, buffer1);
    float4 _609 = finish_operand2(_606, buffer2);
    array<uint2, 4> _626 = array<uint2, 4>({ finish_lane(_607[0], _608[0], _609.x), finish_lane(_607[1], _608[1], _609.y), finish_lane(_607[2], _608[2], _609.z), finish_lane(_607[3], _608[3], _609.w) });
    return _626;
}

static inline __attribute__((always_inline))
uint store_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
void store(uint column, array<uint2, 4> value, device _17& buffer3)
{
    if (column < 515u)
    {
        buffer3._m0[store_address(column)] = value[0];
        if ((column + 1u) < 515u)
        {
            buffer3._m0[store_address(min((column + 1u), 514u))] = value[1];
        }
        if ((column + 2u) < 515u)
        {
            buffer3._m0[store_address(min((column + 2u), 514u))] = value[2];
        }
        if ((column + 3u) < 515u)
        {
            buffer3._m0[store_address(min((column + 3u), 514u))] = value[3];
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
void run(uint group, uint thread0, uint layer, uint layers, device _17& buffer3, const device _20& buffer0, const device _23& buffer1, const device _26& buffer2)
{
    uint _642 = 4u * ((group * 128u) + thread0);
    array<uint2, 4> _643 = finish(_642, buffer0, buffer1, buffer2);
    store(_642, _643, buffer3);
}

kernel void main0(const device _20& buffer0 [[buffer(0)]], const device _23& buffer1 [[buffer(1)]], const device _26& buffer2 [[buffer(2)]], device _17& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer3, buffer0, buffer1, buffer2);
}
