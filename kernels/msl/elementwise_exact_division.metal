// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: a6608201c24d068827640a017c914e6e95966279461e3fd8ba2dcf1597837565

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _20
{
    float4 _m0[1];
};

struct _23
{
    float4 _m0[1];
};

struct _26
{
    float4 _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint finish0_operand0_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish0_operand0_fetch(uint column, const device _20& buffer0)
{
    return buffer0._m0[finish0_operand0_address(column)];
}

static inline __attribute__((always_inline))
float4 finish0_operand0(uint column, const device _20& buffer0)
{
    return finish0_operand0_fetch(column, buffer0);
}

static inline __attribute__((always_inline))
uint finish0_operand1_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish0_operand1_fetch(uint column, const device _23& buffer1)
{
    return buffer1._m0[finish0_operand1_address(column)];
}

static inline __attribute__((always_inline))
float4 finish0_operand1(uint column, const device _23& buffer1)
{
    return finish0_operand1_fetch(column, buffer1);
}

static inline __attribute__((always_inline))
uint magnitude_bits(float x)
{
    return as_type<uint>(x) & 2147483647u;
}

static inline __attribute__((always_inline))
float divide_exactly(float a, float b)
{
    uint2 _118 = uint2(magnitude_bits(a), magnitude_bits(b));
    uint2 _120 = (_118 & uint2(8388607u)) | uint2(8388608u);
    uint _124 = uint(_120.x < _120.y);
    uint _126 = _120.x << _124;
    uint3 _135 = uint3(_118 >> uint2(23u), (((_118.x >> 23u) - (_118.y >> 23u)) - _124) + 127u);
    float _138 = 1.0 / float(_120.y);
    uint _145 = uint(fast::clamp((float(_126) * _138) * 8388608.0, 0.0, 4294967040.0));
    int _150 = int((_126 << 23u) - (_145 * _120.y));
    int _157 = int(fast::clamp(rint(float(_150) * _138), -2147483648.0, 2147483520.0));
    int _162 = 2 * (_150 - (_157 * int(_120.y)));
    return all((_135 - uint3(1u)) < uint3(254u)) ? as_type<float>(((as_type<uint>(a) ^ as_type<uint>(b)) & 2147483648u) | (((_135.z - 1u) << 23u) + uint(((int(_145) + _157) + int(_162 > int(_120.y))) - int(_162 < (-int(_120.y)))))) : (a / b);
}

static inline __attribute__((always_inline))
float finish0_lane(float finish0_operand0_value, float finish0_operand1_value)
{
    return divide_exactly(finish0_operand0_value, finish0_operand1_value);
}

static inline __attribute__((always_inline))
float4 finish0(uint any_column, const device _20& buffer0, const device _23& buffer1)
{
    uint _208 = min(any_column, 512u);
    float4 _209 = finish0_operand0(_208, buffer0);
    float4 _210 = finish0_operand1(_208, buffer1);
    return float4(finish0_lane(_209.x, _210.x), finish0_lane(_209.y, _210.y), finish0_lane(_209.z, _210.z), finish0_lane(_209.w, _210.w));
}

static inline __attribute__((always_inline))
uint store0_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store0_at(uint at, float4 value, device _26& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store0(uint column, float4 value, device _26& buffer2)
{
    if (column < 516u)
    {
        store0_at(store0_address(column), value, buffer2);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _20& buffer0, const device _23& buffer1, device _26& buffer2)
{
    uint _270 = ((group - 0u) * 512u) + (thread0 * 4u);
    float4 _272 = finish0(_270 + 0u, buffer0, buffer1);
    store0(_270 + 0u, _272, buffer2);
}

kernel void main0(const device _20& buffer0 [[buffer(0)]], const device _23& buffer1 [[buffer(1)]], device _26& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, buffer2);
}
