// Generated from kernels/wgsl/rows.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: 366f5d55cf39d5f073237f91e575c824bb700f41606b5ea004f9bb8f53340e74

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Sizes
{
    uint at0;
    uint at1;
    uint at2;
};

struct _20
{
    Sizes _m0;
};

struct _23
{
    float _m0[1];
};

struct _26
{
    float _m0[1];
};

struct _29
{
    float _m0[1];
};

struct _32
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
uint stage0_operand0_address(uint row, uint column)
{
    return (0u + (row * 22u)) + (column * 1u);
}

static inline __attribute__((always_inline))
float stage0_operand0_lane(uint row, uint column, const device _23& buffer0)
{
    return buffer0._m0[stage0_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
float4 stage0_operand0(uint row, uint column, const device _23& buffer0)
{
    return float4(stage0_operand0_lane(row, column, buffer0), stage0_operand0_lane(row, min((column + 1u), 21u), buffer0), stage0_operand0_lane(row, min((column + 2u), 21u), buffer0), stage0_operand0_lane(row, min((column + 3u), 21u), buffer0));
}

static inline __attribute__((always_inline))
float stage0_lane(float stage0_operand0_value)
{
    return stage0_operand0_value;
}

static inline __attribute__((always_inline))
float4 stage0(uint any_row, uint any_column, constant _20& sizes, const device _23& buffer0)
{
    float4 _192 = stage0_operand0(min(any_row, sizes._m0.at1), min(any_column, 20u), buffer0);
    return float4(stage0_lane(_192.x), stage0_lane(_192.y), stage0_lane(_192.z), stage0_lane(_192.w));
}

static inline __attribute__((always_inline))
float team_total0(float value, uint slot, threadgroup float (&team_total0_slots)[80])
{
    float total = 0.0;
    total = value;
    team_total0_slots[min((0u + slot), 79u)] = total;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _69 = 0u + (naga_div(slot, 4u) * 4u);
    total = team_total0_slots[min(_69, 79u)];
    total += team_total0_slots[min((_69 + 1u), 79u)];
    total += team_total0_slots[min((_69 + 2u), 79u)];
    total += team_total0_slots[min((_69 + 3u), 79u)];
    return total;
}

static inline __attribute__((always_inline))
uint stage1_operand0_address(uint row, uint column)
{
    return (0u + (row * 22u)) + (column * 1u);
}

static inline __attribute__((always_inline))
float stage1_operand0_lane(uint row, uint column, const device _23& buffer0)
{
    return buffer0._m0[stage1_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
float4 stage1_operand0(uint row, uint column, const device _23& buffer0)
{
    return float4(stage1_operand0_lane(row, column, buffer0), stage1_operand0_lane(row, min((column + 1u), 21u), buffer0), stage1_operand0_lane(row, min((column + 2u), 21u), buffer0), stage1_operand0_lane(row, min((column + 3u), 21u), buffer0));
}

static inline __attribute__((always_inline))
float stage1_lane(float carried0, float stage1_operand0_value)
{
    float _245 = stage1_operand0_value - (carried0 / 22.0);
    return _245 * _245;
}

static inline __attribute__((always_inline))
float4 stage1(uint any_row, uint any_column, float4 carried0, constant _20& sizes, const device _23& buffer0)
{
    float4 _260 = stage1_operand0(min(any_row, sizes._m0.at1), min(any_column, 20u), buffer0);
    return float4(stage1_lane(carried0.x, _260.x), stage1_lane(carried0.y, _260.y), stage1_lane(carried0.z, _260.z), stage1_lane(carried0.w, _260.w));
}

static inline __attribute__((always_inline))
float team_total1(float value, uint slot, threadgroup float (&team_total1_slots)[80])
{
    float total = 0.0;
    total = value;
    team_total1_slots[min((0u + slot), 79u)] = total;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _109 = 0u + (naga_div(slot, 4u) * 4u);
    total = team_total1_slots[min(_109, 79u)];
    total += team_total1_slots[min((_109 + 1u), 79u)];
    total += team_total1_slots[min((_109 + 2u), 79u)];
    total += team_total1_slots[min((_109 + 3u), 79u)];
    return total;
}

static inline __attribute__((always_inline))
uint finish_operand0_address(uint row, uint column)
{
    return (0u + (row * 22u)) + (column * 1u);
}

static inline __attribute__((always_inline))
float finish_operand0_lane(uint row, uint column, const device _23& buffer0)
{
    return buffer0._m0[finish_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
float4 finish_operand0(uint row, uint column, const device _23& buffer0)
{
    return float4(finish_operand0_lane(row, column, buffer0), finish_operand0_lane(row, min((column + 1u), 21u), buffer0), finish_operand0_lane(row, min((column + 2u), 21u), buffer0), finish_operand0_lane(row, min((column + 3u), 21u), buffer0));
}

static inline __attribute__((always_inline))
uint finish_operand1_address(uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
float finish_operand1_lane(uint row, uint column, const device _29& buffer1)
{
    return buffer1._m0[finish_operand1_address(row, column)];
}

static inline __attribute__((always_inline))
float4 finish_operand1(uint row, uint column, const device _29& buffer1)
{
    return float4(finish_operand1_lane(row, column, buffer1), finish_operand1_lane(row, min((column + 1u), 21u), buffer1), finish_operand1_lane(row, min((column + 2u), 21u), buffer1), finish_operand1_lane(row, min((column + 3u), 21u), buffer1));
}

static inline __attribute__((always_inline))
uint finish_operand2_address(uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
float finish_operand2_lane(uint row, uint column, const device _32& buffer2)
{
    return buffer2._m0[finish_operand2_address(row, column)];
}

static inline __attribute__((always_inline))
float4 finish_operand2(uint row, uint column, const device _32& buffer2)
{
    return float4(finish_operand2_lane(row, column, buffer2), finish_operand2_lane(row, min((column + 1u), 21u), buffer2), finish_operand2_lane(row, min((column + 2u), 21u), buffer2), finish_operand2_lane(row, min((column + 3u), 21u), buffer2));
}

static inline __attribute__((always_inline))
float finish_lane(float carried0, float carried1, float finish_operand0_value, float finish_operand1_value, float finish_operand2_value)
{
    return (((finish_operand0_value - (carried0 / 22.0)) / sqrt((carried1 / 22.0) + 9.9999997473787516355514526367188e-06)) * finish_operand1_value) + finish_operand2_value;
}

static inline __attribute__((always_inline))
float4 finish(uint any_row, uint any_column, float4 carried0, float4 carried1, constant _20& sizes, const device _23& buffer0, const device _29& buffer1, const device _32& buffer2)
{
    uint _473 = min(any_row, sizes._m0.at1);
    uint _474 = min(any_column, 20u);
    float4 _475 = finish_operand0(_473, _474, buffer0);
    float4 _476 = finish_operand1(_473, _474, buffer1);
    float4 _477 = finish_operand2(_473, _474, buffer2);
    return float4(finish_lane(carried0.x, carried1.x, _475.x, _476.x, _477.x), finish_lane(carried0.y, carried1.y, _475.y, _476.y, _477.y), finish_lane(carried0.z, carried1.z, _475.z, _476.z, _477.z), finish_lane(carried0.w, carried1.w, _475.w, _476.w, _477.w));
}

static inline __attribute__((always_inline))
uint store_address(uint row, uint column)
{
    return (0u + (row * 22u)) + (column * 1u);
}

static inline __attribute__((always_inline))
void store(uint row, uint column, float4 value, constant _20& sizes, device _26& buffer3)
{
    bool _292 = false;
    if (row < sizes._m0.at2)
    {
        _292 = column < 22u;
    }
    else
    {
        _292 = false;
    }
    if (_292)
    {
        buffer3._m0[store_address(row, column)] = value.x;
        if ((column + 1u) < 22u)
        {
            buffer3._m0[store_address(row, min((column + 1u), 21u))] = value.y;
        }
        if ((column + 2u) < 22u)
        {
            buffer3._m0[store_address(row, min((column + 2u), 21u))] = value.z;
        }
        if ((column + 3u) < 22u)
        {
            buffer3._m0[store_address(row, min((column + 3u), 21u))] = value.w;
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
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float (&team_total0_slots)[80], threadgroup float (&team_total1_slots)[80], constant _20& sizes, const device _23& buffer0, device _26& buffer3, const device _29& buffer1, const device _32& buffer2)
{
    uint _step = 0u;
    uint _step_1 = 0u;
    uint _step_2 = 0u;
    float total0 = 0.0;
    float total1 = 0.0;
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    uint2 loop_bound_2 = uint2(4294967295u);
    uint _533 = (group * 16u) + naga_div(thread0, 4u);
    uint _535 = 4u * naga_mod(thread0, 4u);
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(_step_1 < 2u))
        {
            break;
        }
        uint _564 = _535 + (_step_1 * 16u);
        float4 _565 = stage0(_533, _564, sizes, buffer0);
        total0 += (((_564 + 0u) < 22u) ? _565.x : 0.0);
        total0 += (((_564 + 1u) < 22u) ? _565.y : 0.0);
        total0 += (((_564 + 2u) < 22u) ? _565.z : 0.0);
        total0 += (((_564 + 3u) < 22u) ? _565.w : 0.0);
        _step_1++;
        continue;
    }
    float _593 = team_total0(total0, thread0, team_total0_slots);
    total0 = _593;
    float4 _598 = float4(total0, total0, total0, total0);
    for (;;)
    {
        if (all(uint2(0u) == loop_bound_1))
        {
            break;
        }
        loop_bound_1 -= uint2(uint(loop_bound_1.y == 0u), 1u);
        if (!(_step_2 < 2u))
        {
            break;
        }
        uint _622 = _535 + (_step_2 * 16u);
        float4 _623 = stage1(_533, _622, _598, sizes, buffer0);
        total1 += (((_622 + 0u) < 22u) ? _623.x : 0.0);
        total1 += (((_622 + 1u) < 22u) ? _623.y : 0.0);
        total1 += (((_622 + 2u) < 22u) ? _623.z : 0.0);
        total1 += (((_622 + 3u) < 22u) ? _623.w : 0.0);
        _step_2++;
        continue;
    }
    float _651 = team_total1(total1, thread0, team_total1_slots);
    total1 = _651;
    float4 _656 = float4(total1, total1, total1, total1);
    for (;;)
    {
        if (all(uint2(0u) == loop_bound_2))
        {
            break;
        }
        loop_bound_2 -= uint2(uint(loop_bound_2.y == 0u), 1u);
        if (!(_step < 2u))
        {
            break;
        }
        uint _680 = _535 + (_step * 16u);
        float4 _681 = finish(_533, _680, _598, _656, sizes, buffer0, buffer1, buffer2);
        store(_533, _680, _681, sizes, buffer3);
        _step++;
        continue;
    }
}

kernel void main0(const device _23& buffer0 [[buffer(0)]], const device _29& buffer1 [[buffer(1)]], const device _32& buffer2 [[buffer(2)]], device _26& buffer3 [[buffer(3)]], constant _20& sizes [[buffer(4)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float team_total0_slots[80];
    threadgroup float team_total1_slots[80];
    uint _1489 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_1489 < sizes._m0.at0)
    {
        run(_1489, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, team_total0_slots, team_total1_slots, sizes, buffer0, buffer3, buffer1, buffer2);
        return;
    }
    else
    {
        return;
    }
}
