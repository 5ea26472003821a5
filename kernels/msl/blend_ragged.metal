// Generated from kernels/wgsl/blend.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 6cc08b72303b1ebc23a0d1891973f489db287afeca88327f7c2d735ea68032e6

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
    uint2 _m0[1];
};

struct _30
{
    float _m0[1];
};

struct _33
{
    float _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
float float_from_bits(uint bits)
{
    return as_type<float>(bits);
}

static inline __attribute__((always_inline))
uint taps0_address(uint tap, uint column)
{
    return 0u + (naga_div(column, 18u) * 1u);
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
    return ((0u + (tap * 4u)) + (naga_div(column, 18u) * 2u)) + (naga_mod(naga_div(column, 3u), 2u) * 1u);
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
uint taps2_address(uint tap, uint column)
{
    return ((0u + (tap * 6u)) + (naga_div(column, 18u) * 3u)) + (naga_mod(column, 3u) * 1u);
}

static inline __attribute__((always_inline))
uint2 taps2_fetch(uint tap, uint column, const device _27& buffer3)
{
    return buffer3._m0[taps2_address(tap, column)];
}

static inline __attribute__((always_inline))
uint2 taps2(uint tap, uint column, const device _27& buffer3)
{
    return taps2_fetch(tap, column, buffer3);
}

static inline __attribute__((always_inline))
uint table_address(uint index0, uint index1, uint index2, uint column)
{
    return (((0u + (index0 * 162u)) + (index1 * 9u)) + (index2 * 1u)) + (naga_mod(naga_div(column, 6u), 3u) * 54u);
}

static inline __attribute__((always_inline))
float table_fetch(uint index0, uint index1, uint index2, uint column, const device _30& buffer0)
{
    return buffer0._m0[table_address(index0, index1, index2, column)];
}

static inline __attribute__((always_inline))
float table(uint index0, uint index1, uint index2, uint column, const device _30& buffer0)
{
    return table_fetch(index0, index1, index2, column, buffer0);
}

static inline __attribute__((always_inline))
uint magnitude_bits(float x)
{
    return as_type<uint>(x) & 2147483647u;
}

static inline __attribute__((always_inline))
bool is_nan(float x)
{
    return magnitude_bits(x) > 2139095040u;
}

static inline __attribute__((always_inline))
float keep_nan(float x, float result)
{
    return is_nan(x) ? x : result;
}

static inline __attribute__((always_inline))
float maximum(float a, float b)
{
    return keep_nan(a, keep_nan(b, fast::max(a, b)));
}

static inline __attribute__((always_inline))
float combine(float a, float b)
{
    return maximum(a, b);
}

static inline __attribute__((always_inline))
float with_tap(float total, float weight, float element)
{
    return combine(total, (magnitude_bits(weight) == 0u) ? 0.0 : (weight * element));
}

static inline __attribute__((always_inline))
float finish_lane(float carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
float finish(uint any_column, float carried0)
{
    return finish_lane(carried0);
}

static inline __attribute__((always_inline))
uint store_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float value, device _33& buffer4)
{
    buffer4._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint column, float value, device _33& buffer4)
{
    if (column < 36u)
    {
        store_at(store_address(column), value, buffer4);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _21& buffer1, const device _24& buffer2, const device _27& buffer3, const device _30& buffer0, device _33& buffer4)
{
    uint at0 = 0u;
    float total = 0.0;
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    uint2 loop_bound_2 = uint2(4294967295u);
    uint _325 = 1u * ((group * 128u) + thread0);
    if (_325 >= 36u)
    {
        return;
    }
    total = float_from_bits(4286578688u);
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(at0 < 1u))
        {
            break;
        }
        uint2 _357 = taps0(at0, _325, buffer1);
        if (int(_357.x) < 0)
        {
            break;
        }
        uint _367 = min(uint(max(int(_357.x), 0)), 1u);
        float _369 = as_type<float>(_357.y);
        uint at1 = 0u;
        for (;;)
        {
            if (all(uint2(0u) == loop_bound_1))
            {
                break;
            }
            loop_bound_1 -= uint2(uint(loop_bound_1.y == 0u), 1u);
            if (!(at1 < 6u))
            {
                break;
            }
            uint2 _392 = taps1(at1, _325, buffer2);
            if (int(_392.x) < 0)
            {
                break;
            }
            uint _402 = min(uint(max(int(_392.x), 0)), 5u);
            float _405 = as_type<float>(_392.y) * _369;
            uint at = 0u;
            for (;;)
            {
                if (all(uint2(0u) == loop_bound_2))
                {
                    break;
                }
                loop_bound_2 -= uint2(uint(loop_bound_2.y == 0u), 1u);
                if (!(at < 9u))
                {
                    break;
                }
                uint2 _431 = taps2(at + 0u, _325, buffer3);
                if (int(_431.x) < 0)
                {
                    break;
                }
                total = with_tap(total, as_type<float>(_431.y) * _405, table(_367, _402, min(uint(max(int(_431.x), 0)), 8u), _325, buffer0));
                at++;
                continue;
            }
            at1++;
            continue;
        }
        at0++;
        continue;
    }
    store(_325, finish(_325, total), buffer4);
}

kernel void main0(const device _30& buffer0 [[buffer(0)]], const device _21& buffer1 [[buffer(1)]], const device _24& buffer2 [[buffer(2)]], const device _27& buffer3 [[buffer(3)]], device _33& buffer4 [[buffer(4)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer1, buffer2, buffer3, buffer0, buffer4);
}
