// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 5f4ab6d06d16eac3eadf2d9005d017ba249acb81a3ea5bb87e9b3c8088586941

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
uint finish_operand0_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish_operand0_fetch(uint column, const device _20& buffer0)
{
    return buffer0._m0[finish_operand0_address(column)];
}

static inline __attribute__((always_inline))
float4 finish_operand0(uint column, const device _20& buffer0)
{
    return finish_operand0_fetch(column, buffer0);
}

static inline __attribute__((always_inline))
uint finish_operand1_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish_operand1_fetch(uint column, const device _23& buffer1)
{
    return buffer1._m0[finish_operand1_address(column)];
}

static inline __attribute__((always_inline))
float4 finish_operand1(uint column, const device _23& buffer1)
{
    return finish_operand1_fetch(column, buffer1);
}

static inline __attribute__((always_inline))
uint magnitude_bits(float x)
{
    return as_type<uint>(x) & 2147483647u;
}

static inline __attribute__((always_inline))
float divide_exactly(float a, float b)
{
    uint2 _114 = uint2(magnitude_bits(a), magnitude_bits(b));
    uint2 _116 = (_114 & uint2(8388607u)) | uint2(8388608u);
    uint _120 = uint(_116.x < _116.y);
    uint _122 = _116.x << _120;
    uint3 _131 = uint3(_114 >> uint2(23u), (((_114.x >> 23u) - (_114.y >> 23u)) - _120) + 127u);
    float _134 = 1.0 / float(_116.y);
    uint _141 = uint(fast::clamp((float(_122) * _134) * 8388608.0, 0.0, 4294967040.0));
    int _146 = int((_122 << 23u) - (_141 * _116.y));
    int _153 = int(fast::clamp(rint(float(_146) * _134), -2147483648.0, 2147483520.0));
    int _158 = 2 * (_146 - (_153 * int(_116.y)));
    return all((_131 - uint3(1u)) < uint3(254u)) ? as_type<float>(((as_type<uint>(a) ^ as_type<uint>(b)) & 2147483648u) | (((_131.z - 1u) << 23u) + uint(((int(_141) + _153) + int(_158 > int(_116.y))) - int(_158 < (-int(_116.y)))))) : (a / b);
}

static inline __attribute__((always_inline))
float finish_lane(float finish_operand0_value, float finish_operand1_value)
{
    return divide_exactly(finish_operand0_value, finish_operand1_value);
}

static inline __attribute__((always_inline))
float4 finish(uint any_column, const device _20& buffer0, const device _23& buffer1)
{
    uint _204 = min(any_column, 512u);
    float4 _205 = finish_operand0(_204, buffer0);
    float4 _206 = finish_operand1(_204, buffer1);
    return float4(finish_lane(_205.x, _206.x), finish_lane(_205.y, _206.y), finish_lane(_205.z, _206.z), finish_lane(_205.w, _206.w));
}

static inline __attribute__((always_inline))
uint store_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float4 value, device _26& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint column, float4 value, device _26& buffer2)
{
    if (column < 516u)
    {
        store_at(store_address(column), value, buffer2);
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
    uint _261 = (group * 512u) + (thread0 * 4u);
    float4 _263 = finish(_261 + 0u, buffer0, buffer1);
    store(_261 + 0u, _263, buffer2);
}

kernel void main0(const device _20& buffer0 [[buffer(0)]], const device _23& buffer1 [[buffer(1)]], device _26& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, buffer2);
}
