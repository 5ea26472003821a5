// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: bbcbc46cdc6a50f11d451d2811b2b6220601e88636a2268e072d58f934272cd1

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
float quotient(float a, float b, thread uint& unknown_zero)
{
    bool _122 = (magnitude_bits(b) - 2122317824u) < 16777216u;
    float2 _128 = float2(opaque(a * 0.25, 2u, unknown_zero), as_type<float>(as_type<uint>(b) - 16777216u));
    return (_122 ? _128.x : a) / (_122 ? _128.y : b);
}

static inline __attribute__((always_inline))
float divide_exactly(float a, float b, thread uint& unknown_zero)
{
    uint2 _155 = uint2(magnitude_bits(a), magnitude_bits(b));
    uint2 _157 = (_155 & uint2(8388607u)) | uint2(8388608u);
    uint _161 = uint(_157.x < _157.y);
    uint _163 = _157.x << _161;
    uint3 _172 = uint3(_155 >> uint2(23u), (((_155.x >> 23u) - (_155.y >> 23u)) - _161) + 127u);
    float _175 = 1.0 / float(_157.y);
    uint _182 = uint(fast::clamp((float(_163) * _175) * 8388608.0, 0.0, 4294967040.0));
    int _187 = int((_163 << 23u) - (_182 * _157.y));
    int _194 = int(fast::clamp(rint(float(_187) * _175), -2147483648.0, 2147483520.0));
    int _199 = 2 * (_187 - (_194 * int(_157.y)));
    return all((_172 - uint3(1u)) < uint3(254u)) ? as_type<float>(((as_type<uint>(a) ^ as_type<uint>(b)) & 2147483648u) | (((_172.z - 1u) << 23u) + uint(((int(_182) + _194) + int(_199 > int(_157.y))) - int(_199 < (-int(_157.y)))))) : quotient(a, b, unknown_zero);
}

static inline __attribute__((always_inline))
float finish0_lane(float finish0_operand0_value, float finish0_operand1_value, thread uint& unknown_zero)
{
    return divide_exactly(opaque(finish0_operand0_value, 0u, unknown_zero), opaque(finish0_operand1_value, 1u, unknown_zero), unknown_zero);
}

static inline __attribute__((always_inline))
float4 finish0(uint any_column, const device _20& buffer0, const device _23& buffer1, thread uint& unknown_zero)
{
    uint _247 = min(any_column, 512u);
    float4 _248 = finish0_operand0(_247, buffer0);
    float4 _249 = finish0_operand1(_247, buffer1);
    return float4(finish0_lane(_248.x, _249.x, unknown_zero), finish0_lane(_248.y, _249.y, unknown_zero), finish0_lane(_248.z, _249.z, unknown_zero), finish0_lane(_248.w, _249.w, unknown_zero));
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
    uint _309 = ((group - 0u) * 512u) + (thread0 * 4u);
    float4 _311 = finish0(_309 + 0u, buffer0, buffer1, unknown_zero);
    store0(_309 + 0u, _311, buffer2);
}

kernel void main0(const device _20& buffer0 [[buffer(0)]], const device _23& buffer1 [[buffer(1)]], device _29& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, unknown_zero, buffer2);
}
