// Generated from kernels/wgsl/reduce.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 256
// WGSL digest: bb78337975f8ec342990227ad62b04a26580d79d006074f226cc37020f6b671a

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct _19
{
    float _m0[1];
};

struct _22
{
    float _m0[1];
};

static inline __attribute__((always_inline))
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint source_operand0_address(uint row, uint column)
{
    return (0u + (row * 131u)) + (column * 1u);
}

static inline __attribute__((always_inline))
float source_operand0_lane(uint row, uint column, const device _19& buffer0)
{
    return buffer0._m0[source_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
float4 source_operand0_fetch(uint row, uint column, const device _19& buffer0)
{
    return float4(source_operand0_lane(row, column, buffer0), source_operand0_lane(row, min((column + 1u), 130u), buffer0), source_operand0_lane(row, min((column + 2u), 130u), buffer0), source_operand0_lane(row, min((column + 3u), 130u), buffer0));
}

static inline __attribute__((always_inline))
float4 source_operand0(uint row, uint column, const device _19& buffer0)
{
    return source_operand0_fetch(row, column, buffer0);
}

static inline __attribute__((always_inline))
float source_lane(float source_operand0_value)
{
    return source_operand0_value;
}

static inline __attribute__((always_inline))
float4 source(uint any_row, uint any_column, const device _19& buffer0)
{
    float4 _260 = source_operand0(min(any_row, 8u), min(any_column, 128u), buffer0);
    return float4(source_lane(_260.x), source_lane(_260.y), source_lane(_260.z), source_lane(_260.w));
}

static inline __attribute__((always_inline))
float team_total0(float value, uint slot, threadgroup float (&team_total0_slots)[272])
{
    float total = 0.0;
    total = value;
    team_total0_slots[min((0u + slot), 271u)] = total;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _79 = 0u + (naga_div(slot, 16u) * 16u);
    total = team_total0_slots[min(_79, 271u)];
    total += team_total0_slots[min((_79 + 1u), 271u)];
    total += team_total0_slots[min((_79 + 2u), 271u)];
    total += team_total0_slots[min((_79 + 3u), 271u)];
    total += team_total0_slots[min((_79 + 4u), 271u)];
    total += team_total0_slots[min((_79 + 5u), 271u)];
    total += team_total0_slots[min((_79 + 6u), 271u)];
    total += team_total0_slots[min((_79 + 7u), 271u)];
    total += team_total0_slots[min((_79 + 8u), 271u)];
    total += team_total0_slots[min((_79 + 9u), 271u)];
    total += team_total0_slots[min((_79 + 10u), 271u)];
    total += team_total0_slots[min((_79 + 11u), 271u)];
    total += team_total0_slots[min((_79 + 12u), 271u)];
    total += team_total0_slots[min((_79 + 13u), 271u)];
    total += team_total0_slots[min((_79 + 14u), 271u)];
    total += team_total0_slots[min((_79 + 15u), 271u)];
    if (naga_mod(slot, 16u) == 0u)
    {
        team_total0_slots[min((256u + naga_div(slot, 16u)), 271u)] = total;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _187 = 256u + (naga_div(naga_div(slot, 16u), 2u) * 2u);
    total = team_total0_slots[min(_187, 271u)];
    total += team_total0_slots[min((_187 + 1u), 271u)];
    return total;
}

static inline __attribute__((always_inline))
float finish_lane(float carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
float finish(uint any_layer, uint any_row, float carried0)
{
    return finish_lane(carried0);
}

static inline __attribute__((always_inline))
uint store_address(uint layer, uint row)
{
    return 0u + (row * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float value, device _22& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint row, float value, device _22& buffer1)
{
    if (row < 9u)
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
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float (&team_total0_slots)[272], const device _19& buffer0, device _22& buffer1)
{
    float total0 = 0.0;
    uint _step = 0u;
    uint2 loop_bound = uint2(4294967295u);
    uint _326 = naga_mod(thread0, 32u);
    uint _329 = (group * 8u) + naga_div(thread0, 32u);
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(_step < 2u))
        {
            break;
        }
        uint _361 = ((((layer * 2u) + _step) * 32u) + _326) * 4u;
        float4 _362 = source(_329, _361, buffer0);
        total0 += (((_361 + 0u) < 131u) ? _362.x : 0.0);
        total0 += (((_361 + 1u) < 131u) ? _362.y : 0.0);
        total0 += (((_361 + 2u) < 131u) ? _362.z : 0.0);
        total0 += (((_361 + 3u) < 131u) ? _362.w : 0.0);
        _step++;
        continue;
    }
    float _390 = team_total0(total0, thread0, team_total0_slots);
    if (_326 == 0u)
    {
        store(layer, _329, finish(layer, _329, _390), buffer1);
        return;
    }
    else
    {
        return;
    }
}

kernel void main0(const device _19& buffer0 [[buffer(0)]], device _22& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float team_total0_slots[272];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, team_total0_slots, buffer0, buffer1);
}
