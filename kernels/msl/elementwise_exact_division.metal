// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 2b564041f3d99b077fb82e1d4a3f888ac7b8a1e5e190efd2f62b446bc2b36af9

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

struct _29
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
float opaque(float x, uint place, thread uint& unknown_zero)
{
    return as_type<float>(as_type<uint>(x) ^ (unknown_zero << place));
}

static inline __attribute__((always_inline))
uint magnitude_bits(float x)
{
    return as_type<uint>(x) & 2147483647u;
}

static inline __attribute__((always_inline))
float divide_exactly(float a, float b)
{
    uint2 _121 = uint2(magnitude_bits(a), magnitude_bits(b));
    uint2 _123 = (_121 & uint2(8388607u)) | uint2(8388608u);
    uint _127 = uint(_123.x < _123.y);
    uint _129 = _123.x << _127;
    uint3 _138 = uint3(_121 >> uint2(23u), (((_121.x >> 23u) - (_121.y >> 23u)) - _127) + 127u);
    float _141 = 1.0 / float(_123.y);
    uint _148 = uint(fast::clamp((float(_129) * _141) * 8388608.0, 0.0, 4294967040.0));
    int _153 = int((_129 << 23u) - (_148 * _123.y));
    int _160 = int(fast::clamp(rint(float(_153) * _141), -2147483648.0, 2147483520.0));
    int _165 = 2 * (_153 - (_160 * int(_123.y)));
    return all((_138 - uint3(1u)) < uint3(254u)) ? as_type<float>(((as_type<uint>(a) ^ as_type<uint>(b)) & 2147483648u) | (((_138.z - 1u) << 23u) + uint(((int(_148) + _160) + int(_165 > int(_123.y))) - int(_165 < (-int(_123.y)))))) : (a / b);
}

static inline __attribute__((always_inline))
float finish0_lane(float finish0_operand0_value, float finish0_operand1_value, thread uint& unknown_zero)
{
    return divide_exactly(opaque(finish0_operand0_value, 0u, unknown_zero), opaque(finish0_operand1_value, 1u, unknown_zero));
}

static inline __attribute__((always_inline))
float4 finish0(uint any_column, const device _20& buffer0, const device _23& buffer1, thread uint& unknown_zero)
{
    uint _224 = min(any_column, 512u);
    float4 _225 = finish0_operand0(_224, buffer0);
    float4 _226 = finish0_operand1(_224, buffer1);
    return float4(finish0_lane(_225.x, _226.x, unknown_zero), finish0_lane(_225.y, _226.y, unknown_zero), finish0_lane(_225.z, _226.z, unknown_zero), finish0_lane(_225.w, _226.w, unknown_zero));
}

static inline __attribute__((always_inline))
uint store0_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store0_at(uint at, float4 value, device _29& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store0(uint column, float4 value, device _29& buffer2)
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
void run(uint group, uint thread0, uint layer, uint layers, const device _20& buffer0, const device _23& buffer1, thread uint& unknown_zero, device _29& buffer2)
{
    uint _286 = ((group - 0u) * 512u) + (thread0 * 4u);
    float4 _288 = finish0(_286 + 0u, buffer0, buffer1, unknown_zero);
    store0(_286 + 0u, _288, buffer2);
}

kernel void main0(const device _20& buffer0 [[buffer(0)]], const device _23& buffer1 [[buffer(1)]], device _29& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, unknown_zero, buffer2);
}
