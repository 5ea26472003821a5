// Generated from kernels/wgsl/blend.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 3f2477bb4af9d1558645a9b2051e33f4c297cc02fc6013b83fd7b354c2509a4b

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _21
{
    uint2 _m0[1];
};

struct _24
{
    uint2 _m0[1];
};

struct _27
{
    float4 _m0[1];
};

struct _30
{
    float4 _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint taps0_address(uint tap, uint column)
{
    return (0u + (tap * 9u)) + (naga_div(column, 56u) * 1u);
}

static inline __attribute__((always_inline))
uint2 taps0_fetch(uint tap, uint column, const device _21& buffer1)
{
    return buffer1._m0[taps0_address(tap, column)];
}

static inline __attribute__((always_inline))
uint2 taps0(uint tap, uint column, const device _21& buffer1)
{
    return taps0_fetch(tap, column, buffer1);
}

static inline __attribute__((always_inline))
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint taps1_address(uint tap, uint column)
{
    return (0u + (tap * 7u)) + (naga_mod(naga_div(column, 8u), 7u) * 1u);
}

static inline __attribute__((always_inline))
uint2 taps1_fetch(uint tap, uint column, const device _24& buffer2)
{
    return buffer2._m0[taps1_address(tap, column)];
}

static inline __attribute__((always_inline))
uint2 taps1(uint tap, uint column, const device _24& buffer2)
{
    return taps1_fetch(tap, column, buffer2);
}

static inline __attribute__((always_inline))
uint table_address(uint index0, uint index1, uint column)
{
    return ((0u + (index0 * 12u)) + (index1 * 2u)) + (naga_mod(naga_div(column, 4u), 2u) * 1u);
}

static inline __attribute__((always_inline))
float4 table_fetch(uint index0, uint index1, uint column, const device _27& buffer0)
{
    return buffer0._m0[table_address(index0, index1, column)];
}

static inline __attribute__((always_inline))
float4 table(uint index0, uint index1, uint column, const device _27& buffer0)
{
    return table_fetch(index0, index1, column, buffer0);
}

static inline __attribute__((always_inline))
uint magnitude_bits(float x)
{
    return as_type<uint>(x) & 2147483647u;
}

static inline __attribute__((always_inline))
float combine(float a, float b)
{
    return a + b;
}

static inline __attribute__((always_inline))
float4 with_tap(float4 total, float weight, float4 element)
{
    float4 _62 = select(element * weight, float4(0.0), bool4(magnitude_bits(weight) == 0u));
    return float4(combine(total.x, _62.x), combine(total.y, _62.y), combine(total.z, _62.z), combine(total.w, _62.w));
}

static inline __attribute__((always_inline))
float finish_lane(float carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
float4 finish(uint any_column, float4 carried0)
{
    return float4(finish_lane(carried0.x), finish_lane(carried0.y), finish_lane(carried0.z), finish_lane(carried0.w));
}

static inline __attribute__((always_inline))
uint store_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float4 value, device _30& buffer3)
{
    buffer3._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint column, float4 value, device _30& buffer3)
{
    if (column < 504u)
    {
        store_at(store_address(column), value, buffer3);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _21& buffer1, const device _24& buffer2, const device _27& buffer0, device _30& buffer3)
{
    float4 total = float4(0.0);
    uint at0 = 0u;
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    uint _274 = 4u * ((group * 128u) + thread0);
    if (_274 >= 504u)
    {
        return;
    }
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(at0 < 4u))
        {
            break;
        }
        uint2 _305 = taps0(at0, _274, buffer1);
        uint _310 = min(uint(max(int(_305.x), 0)), 4u);
        float _312 = as_type<float>(_305.y);
        uint at = 0u;
        for (;;)
        {
            if (all(uint2(0u) == loop_bound_1))
            {
                break;
            }
            loop_bound_1 -= uint2(uint(loop_bound_1.y == 0u), 1u);
            if (!(at < 4u))
            {
                break;
            }
            uint2 _338 = taps1(at + 0u, _274, buffer2);
            total = with_tap(total, as_type<float>(_338.y) * _312, table(_310, min(uint(max(int(_338.x), 0)), 5u), _274, buffer0));
            at++;
            continue;
        }
        at0++;
        continue;
    }
    store(_274, finish(_274, total), buffer3);
}

kernel void main0(const device _27& buffer0 [[buffer(0)]], const device _21& buffer1 [[buffer(1)]], const device _24& buffer2 [[buffer(2)]], device _30& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer1, buffer2, buffer0, buffer3);
}
