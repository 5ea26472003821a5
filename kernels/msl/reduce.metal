// Generated from kernels/wgsl/reduce.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 256
// WGSL digest: c616b002f27b38a14c137bfdae0071cd9f5faf498f095938989ddd363479c300

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _24
{
    float _m0[1];
};

struct _27
{
    float _m0[1];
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
uint source_operand0_address(uint row, uint column)
{
    return (0u + (row * 131u)) + (column * 1u);
}

static inline __attribute__((always_inline))
float source_operand0_lane(uint row, uint column, const device _24& buffer0)
{
    return buffer0._m0[source_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
float4 source_operand0_fetch(uint row, uint column, const device _24& buffer0)
{
    return float4(source_operand0_lane(row, column, buffer0), source_operand0_lane(row, min((column + 1u), 130u), buffer0), source_operand0_lane(row, min((column + 2u), 130u), buffer0), source_operand0_lane(row, min((column + 3u), 130u), buffer0));
}

static inline __attribute__((always_inline))
float4 source_operand0(uint row, uint column, const device _24& buffer0)
{
    return source_operand0_fetch(row, column, buffer0);
}

static inline __attribute__((always_inline))
float source_lane(float source_operand0_value)
{
    return source_operand0_value;
}

static inline __attribute__((always_inline))
float4 source(uint any_row, uint any_column, const device _24& buffer0)
{
    float4 _269 = source_operand0(min(any_row, 8u), min(any_column, 128u), buffer0);
    return float4(source_lane(_269.x), source_lane(_269.y), source_lane(_269.z), source_lane(_269.w));
}

static inline __attribute__((always_inline))
float team_total0(float value, uint slot, threadgroup float (&team_total0_slots)[272])
{
    float total = 0.0;
    total = value;
    team_total0_slots[min((0u + slot), 271u)] = total;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _86 = 0u + (naga_div(slot, 16u) * 16u);
    total = team_total0_slots[min(_86, 271u)];
    total += team_total0_slots[min((_86 + 1u), 271u)];
    total += team_total0_slots[min((_86 + 2u), 271u)];
    total += team_total0_slots[min((_86 + 3u), 271u)];
    total += team_total0_slots[min((_86 + 4u), 271u)];
    total += team_total0_slots[min((_86 + 5u), 271u)];
    total += team_total0_slots[min((_86 + 6u), 271u)];
    total += team_total0_slots[min((_86 + 7u), 271u)];
    total += team_total0_slots[min((_86 + 8u), 271u)];
    total += team_total0_slots[min((_86 + 9u), 271u)];
    total += team_total0_slots[min((_86 + 10u), 271u)];
    total += team_total0_slots[min((_86 + 11u), 271u)];
    total += team_total0_slots[min((_86 + 12u), 271u)];
    total += team_total0_slots[min((_86 + 13u), 271u)];
    total += team_total0_slots[min((_86 + 14u), 271u)];
    total += team_total0_slots[min((_86 + 15u), 271u)];
    if (naga_mod(slot, 16u) == 0u)
    {
        team_total0_slots[min((256u + naga_div(slot, 16u)), 271u)] = total;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _194 = 256u + (naga_div(naga_div(slot, 16u), 2u) * 2u);
    total = team_total0_slots[min(_194, 271u)];
    total += team_total0_slots[min((_194 + 1u), 271u)];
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
void store_at(uint at, float value, device _27& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint row, float value, device _27& buffer1)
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
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float (&team_total0_slots)[272], const device _24& buffer0, device _27& buffer1)
{
    float total0 = 0.0;
    uint _step = 0u;
    uint2 loop_bound = uint2(4294967295u);
    uint _337 = naga_mod(thread0, 32u);
    uint _340 = (group * 8u) + naga_div(thread0, 32u);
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
        uint _374 = ((((((layer * 2u) + _step) * 1u) + 0u) * 32u) + _337) * 4u;
        float4 _375 = source(_340, _374, buffer0);
        total0 += (((_374 + 0u) < 131u) ? _375.x : 0.0);
        total0 += (((_374 + 1u) < 131u) ? _375.y : 0.0);
        total0 += (((_374 + 2u) < 131u) ? _375.z : 0.0);
        total0 += (((_374 + 3u) < 131u) ? _375.w : 0.0);
        _step++;
        continue;
    }
    float _403 = team_total0(total0, thread0, team_total0_slots);
    if (_337 == 0u)
    {
        store(layer, _340, finish(layer, _340, _403), buffer1);
        return;
    }
    else
    {
        return;
    }
}

kernel void main0(const device _24& buffer0 [[buffer(0)]], device _27& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float team_total0_slots[272];
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, team_total0_slots, buffer0, buffer1);
}
