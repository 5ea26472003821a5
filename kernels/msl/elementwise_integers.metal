// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 627217f897ccac4c70ad75a0f3ea9d3e350513d184bbd133c53c625b7de85b38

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
    uint2 _m0[1];
};

struct _29
{
    float _m0[1];
};

static inline __attribute__((always_inline))
uint finish_operand0_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
uint2 finish_operand0_lane(uint column, const device _23& buffer0)
{
    return buffer0._m0[finish_operand0_address(column)];
}

static inline __attribute__((always_inline))
array<uint2, 4> finish_operand0_fetch(uint column, const device _23& buffer0)
{
    array<uint2, 4> _129 = array<uint2, 4>({ finish_operand0_lane(column, buffer0), finish_operand0_lane(min((column + 1u), 514u), buffer0), finish_operand0_lane(min((column + 2u), 514u), buffer0), finish_operand0_lane(min((column + 3u), 514u), buffer0) });
    return _129;
}

static inline __attribute__((always_inline))
array<uint2, 4> finish_operand0(uint column, const device _23& buffer0)
{
    return finish_operand0_fetch(column, buffer0);
}

static inline __attribute__((always_inline))
uint finish_operand1_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
uint2 finish_operand1_lane(uint column, const device _26& buffer1)
{
    return buffer1._m0[finish_operand1_address(column)];
}

static inline __attribute__((always_inline))
array<uint2, 4> finish_operand1_fetch(uint column, const device _26& buffer1)
{
    array<uint2, 4> _165 = array<uint2, 4>({ finish_operand1_lane(column, buffer1), finish_operand1_lane(min((column + 1u), 514u), buffer1), finish_operand1_lane(min((column + 2u), 514u), buffer1), finish_operand1_lane(min((column + 3u), 514u), buffer1) });
    return _165;
}

static inline __attribute__((always_inline))
array<uint2, 4> finish_operand1(uint column, const device _26& buffer1)
{
    return finish_operand1_fetch(column, buffer1);
}

static inline __attribute__((always_inline))
uint finish_operand2_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
float finish_operand2_lane(uint column, const device _29& buffer2)
{
    return buffer2._m0[finish_operand2_address(column)];
}

static inline __attribute__((always_inline))
float4 finish_operand2_fetch(uint column, const device _29& buffer2)
{
    return float4(finish_operand2_lane(column, buffer2), finish_operand2_lane(min((column + 1u), 514u), buffer2), finish_operand2_lane(min((column + 2u), 514u), buffer2), finish_operand2_lane(min((column + 3u), 514u), buffer2));
}

static inline __attribute__((always_inline))
float4 finish_operand2(uint column, const device _29& buffer2)
{
    return finish_operand2_fetch(column, buffer2);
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
    uint2 _277 = uint2(a.x, b.x) & uint2(65535u);
    uint2 _281 = uint2(a.x, b.x) >> uint2(16u);
    uint _289 = (_281.x * _277.y) + ((_277.x * _277.y) >> 16u);
    return uint2(a.x * b.x, ((((_281.x * _281.y) + (_289 >> 16u)) + (((_277.x * _281.y) + (_289 & 65535u)) >> 16u)) + (a.x * b.y)) + (a.y * b.x));
}

static inline __attribute__((always_inline))
bool less_unsigned64(uint2 a, uint2 b)
{
    bool _321 = false;
    bool _324 = false;
    if (!(a.y < b.y))
    {
        if (a.y == b.y)
        {
            _324 = a.x < b.x;
        }
        else
        {
            _324 = false;
        }
        _321 = _324;
    }
    else
    {
        _321 = true;
    }
    return _321;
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
    uint2 _417 = absolute64(b);
    quotient = absolute64(a);
    if ((quotient.y | _417.y) == 0u)
    {
        quotient.x = naga_div(quotient.x, _417.x);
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
            if (!less_unsigned64(rest, _417))
            {
                rest = subtract64(rest, _417);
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
    uint2 _507 = absolute64(a);
    uint _509 = 31u - spvFindUMSB(_507.y);
    float _531 = (_507.y == 0u) ? float(_507.x) : ldexp(float(((_507.y << _509) | ((_507.x >> 1u) >> (31u - _509))) | uint((_507.x << _509) != 0u)), 32 - int(_509));
    return is_negative64(a) ? (-_531) : _531;
}

static inline __attribute__((always_inline))
uint2 float_to64(float x)
{
    float _544 = floor(abs(x) / 4294967296.0);
    uint2 _553 = uint2(uint(fast::clamp(abs(x) - (_544 * 4294967296.0), 0.0, 4294967040.0)), uint(fast::clamp(_544, 0.0, 4294967040.0)));
    return select(_553, negate64(_553), bool2(x < 0.0));
}

static inline __attribute__((always_inline))
uint2 finish_lane(uint2 finish_operand0_value, uint2 finish_operand1_value, float finish_operand2_value)
{
    uint _578 = min(0u, 32u);
    uint _583 = min(0u, 32u);
    uint2 _586 = widen(extract_bits(remainder(extract_bits(int(finish_operand0_value.x), _578, min(16u, (32u - _578))), 1000), _583, min(16u, (32u - _583))));
    return select(select(select(select(select(select(add64(finish_operand1_value, finish_operand0_value), multiply64(finish_operand1_value, finish_operand0_value), bool2(int(finish_operand2_value < 1.2000000476837158203125) != 0)), select(finish_operand1_value, finish_operand0_value, bool2(less64(finish_operand1_value, finish_operand0_value))), bool2(int(finish_operand2_value < 0.7200000286102294921875) != 0)), divide64(finish_operand1_value, _586), bool2(int(finish_operand2_value < 0.23999999463558197021484375) != 0)), divide64(_586, uint2(4294967289u, 4294967295u)), bool2(int(finish_operand2_value < (-0.23999999463558197021484375)) != 0)), remainder64(finish_operand1_value, finish_operand0_value), bool2(int(finish_operand2_value < (-0.7200000286102294921875)) != 0)), float_to64(float_from64(finish_operand1_value)), bool2(int(finish_operand2_value < (-1.2000000476837158203125)) != 0));
}

static inline __attribute__((always_inline))
array<uint2, 4> finish(uint any_column, const device _23& buffer0, const device _26& buffer1, const device _29& buffer2)
{
    uint _635 = min(any_column, 512u);
    array<uint2, 4> _636 = finish_operand0(_635, buffer0);
    array<uint2, 4> _637 = finish_operand1(_635, buffer1);
    float4 _638 = finish_operand2(_635, buffer2);
    array<uint2, 4> _655 = array<uint2, 4>({ finish_lane(_636[0], _637[0], _638.x), finish_lane(_636[1], _637[1], _638.y), finish_lane(_636[2], _637[2], _638.z), finish_lane(_636[3], _637[3], _638.w) });
    return _655;
}

static inline __attribute__((always_inline))
uint store_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, uint2 value, device _20& buffer3)
{
    buffer3._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint column, array<uint2, 4> value, device _20& buffer3)
{
    if (column < 515u)
    {
        store_at(store_address(column), value[0], buffer3);
        if ((column + 1u) < 515u)
        {
            store_at(store_address(min((column + 1u), 514u)), value[1], buffer3);
        }
        if ((column + 2u) < 515u)
        {
            store_at(store_address(min((column + 2u), 514u)), value[2], buffer3);
        }
        if ((column + 3u) < 515u)
        {
            store_at(store_address(min((column + 3u), 514u)), value[3], buffer3);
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
void run(uint group, uint thread0, uint layer, uint layers, device _20& buffer3, const device _23& buffer0, const device _26& buffer1, const device _29& buffer2)
{
    uint _671 = 4u * ((group * 128u) + thread0);
    array<uint2, 4> _672 = finish(_671, buffer0, buffer1, buffer2);
    store(_671, _672, buffer3);
}

kernel void main0(const device _23& buffer0 [[buffer(0)]], const device _26& buffer1 [[buffer(1)]], const device _29& buffer2 [[buffer(2)]], device _20& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer3, buffer0, buffer1, buffer2);
}
