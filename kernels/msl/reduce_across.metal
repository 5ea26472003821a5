// Generated from kernels/wgsl/reduce.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 256
// WGSL digest: c4e4b944207c5ab48f80a32519eb501a721a0eb73e1d87f0abe4eaf3c391e1f2

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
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
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
float float_from_bits(uint bits)
{
    return as_type<float>(bits);
}

static inline __attribute__((always_inline))
uint source_operand0_address(uint row, uint column)
{
    return (0u + (naga_div(row, 4u) * 1u)) + (column * 65u);
}

static inline __attribute__((always_inline))
float4 source_operand0_fetch(uint row, uint column, const device _27& buffer0)
{
    return buffer0._m0[source_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
float4 source_operand0(uint row, uint column, const device _27& buffer0)
{
    return source_operand0_fetch(row, column, buffer0);
}

static inline __attribute__((always_inline))
float source_lane(float source_operand0_value)
{
    return source_operand0_value;
}

static inline __attribute__((always_inline))
float4 source(uint any_row, uint any_column, const device _27& buffer0)
{
    float4 _297 = source_operand0(min(any_row, 256u), min(any_column, 8u), buffer0);
    return float4(source_lane(_297.x), source_lane(_297.y), source_lane(_297.z), source_lane(_297.w));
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
float team_total0(float value, uint slot, threadgroup float (&team_total0_slots)[320])
{
    float total = 0.0;
    total = value;
    team_total0_slots[min((0u + slot), 319u)] = total;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _101 = 0u + (naga_div(slot, 4u) * 4u);
    total = team_total0_slots[min(_101, 319u)];
    total = maximum(total, team_total0_slots[min((_101 + 1u), 319u)]);
    total = maximum(total, team_total0_slots[min((_101 + 2u), 319u)]);
    total = maximum(total, team_total0_slots[min((_101 + 3u), 319u)]);
    return total;
}

static inline __attribute__((always_inline))
float team_total1(float value, uint slot, threadgroup float (&team_total1_slots)[320])
{
    float total = 0.0;
    total = value;
    team_total1_slots[min((0u + slot), 319u)] = total;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _141 = 0u + (naga_div(slot, 4u) * 4u);
    total = team_total1_slots[min(_141, 319u)];
    total = maximum(total, team_total1_slots[min((_141 + 1u), 319u)]);
    total = maximum(total, team_total1_slots[min((_141 + 2u), 319u)]);
    total = maximum(total, team_total1_slots[min((_141 + 3u), 319u)]);
    return total;
}

static inline __attribute__((always_inline))
float team_total2(float value, uint slot, threadgroup float (&team_total2_slots)[320])
{
    float total = 0.0;
    total = value;
    team_total2_slots[min((0u + slot), 319u)] = total;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _181 = 0u + (naga_div(slot, 4u) * 4u);
    total = team_total2_slots[min(_181, 319u)];
    total = maximum(total, team_total2_slots[min((_181 + 1u), 319u)]);
    total = maximum(total, team_total2_slots[min((_181 + 2u), 319u)]);
    total = maximum(total, team_total2_slots[min((_181 + 3u), 319u)]);
    return total;
}

static inline __attribute__((always_inline))
float team_total3(float value, uint slot, threadgroup float (&team_total3_slots)[320])
{
    float total = 0.0;
    total = value;
    team_total3_slots[min((0u + slot), 319u)] = total;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _221 = 0u + (naga_div(slot, 4u) * 4u);
    total = team_total3_slots[min(_221, 319u)];
    total = maximum(total, team_total3_slots[min((_221 + 1u), 319u)]);
    total = maximum(total, team_total3_slots[min((_221 + 2u), 319u)]);
    total = maximum(total, team_total3_slots[min((_221 + 3u), 319u)]);
    return total;
}

static inline __attribute__((always_inline))
float finish_lane(float carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
float4 finish(uint any_layer, uint any_row, float4 carried0)
{
    return float4(finish_lane(carried0.x), finish_lane(carried0.y), finish_lane(carried0.z), finish_lane(carried0.w));
}

static inline __attribute__((always_inline))
uint store_address(uint layer, uint row)
{
    return 0u + (naga_div(row, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float4 value, device _30& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint row, float4 value, device _30& buffer1)
{
    if (row < 260u)
    {
        store_at(store_address(layer, row), value, buffer1);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float (&team_total0_slots)[320], threadgroup float (&team_total1_slots)[320], threadgroup float (&team_total2_slots)[320], threadgroup float (&team_total3_slots)[320], const device _27& buffer0, device _30& buffer1)
{
    uint _step = 0u;
    float total1 = 0.0;
    float total3 = 0.0;
    float total0 = 0.0;
    float total2 = 0.0;
    uint2 loop_bound = uint2(4294967295u);
    uint _390 = naga_div(thread0, 64u);
    uint _393 = (naga_mod(thread0, 64u) * 4u) + _390;
    uint _397 = 4u * ((group * 64u) + naga_mod(thread0, 64u));
    total0 = float_from_bits(4286578688u);
    total1 = float_from_bits(4286578688u);
    total2 = float_from_bits(4286578688u);
    total3 = float_from_bits(4286578688u);
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(_step < 3u))
        {
            break;
        }
        uint _435 = ((((((layer * 3u) + _step) * 1u) + 0u) * 4u) + _390) * 1u;
        float4 _436 = source(_397, _435, buffer0);
        total0 = maximum(total0, ((_435 + 0u) < 9u) ? _436.x : float_from_bits(4286578688u));
        total1 = maximum(total1, ((_435 + 0u) < 9u) ? _436.y : float_from_bits(4286578688u));
        total2 = maximum(total2, ((_435 + 0u) < 9u) ? _436.z : float_from_bits(4286578688u));
        total3 = maximum(total3, ((_435 + 0u) < 9u) ? _436.w : float_from_bits(4286578688u));
        _step++;
        continue;
    }
    float _468 = team_total0(total0, _393, team_total0_slots);
    float _470 = team_total1(total1, _393, team_total1_slots);
    float _472 = team_total2(total2, _393, team_total2_slots);
    float _474 = team_total3(total3, _393, team_total3_slots);
    if (_390 == 0u)
    {
        store(layer, _397, finish(layer, _397, float4(_468, _470, _472, _474)), buffer1);
        return;
    }
    else
    {
        return;
    }
}

kernel void main0(const device _27& buffer0 [[buffer(0)]], device _30& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float team_total0_slots[320];
    threadgroup float team_total1_slots[320];
    threadgroup float team_total2_slots[320];
    threadgroup float team_total3_slots[320];
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, team_total0_slots, team_total1_slots, team_total2_slots, team_total3_slots, buffer0, buffer1);
}
