// Generated from kernels/wgsl/rows.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: b18fba9829fc21a759e590e51bc1a68047f4b377a486c743b4be9244a6dc446b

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

struct _21
{
    Sizes _m0;
};

struct _24
{
    float _m0[1];
};

struct _27
{
    float _m0[1];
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
float stage0_operand0_lane(uint row, uint column, const device _24& buffer0)
{
    return buffer0._m0[stage0_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
float4 stage0_operand0_fetch(uint row, uint column, const device _24& buffer0)
{
    return float4(stage0_operand0_lane(row, column, buffer0), stage0_operand0_lane(row, min((column + 1u), 21u), buffer0), stage0_operand0_lane(row, min((column + 2u), 21u), buffer0), stage0_operand0_lane(row, min((column + 3u), 21u), buffer0));
}

static inline __attribute__((always_inline))
float4 stage0_operand0(uint row, uint column, const device _24& buffer0)
{
    return stage0_operand0_fetch(row, column, buffer0);
}

static inline __attribute__((always_inline))
float stage0_lane(float stage0_operand0_value)
{
    return stage0_operand0_value;
}

static inline __attribute__((always_inline))
float4 stage0(uint any_row, uint any_column, constant _21& sizes, const device _24& buffer0)
{
    float4 _200 = stage0_operand0(min(any_row, sizes._m0.at1), min(any_column, 20u), buffer0);
    return float4(stage0_lane(_200.x), stage0_lane(_200.y), stage0_lane(_200.z), stage0_lane(_200.w));
}

static inline __attribute__((always_inline))
float team_total0(float value, uint slot, threadgroup float (&team_total0_slots)[80])
{
    float total = 0.0;
    total = value;
    team_total0_slots[min((0u + slot), 79u)] = total;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _70 = 0u + (naga_div(slot, 4u) * 4u);
    total = team_total0_slots[min(_70, 79u)];
    total += team_total0_slots[min((_70 + 1u), 79u)];
    total += team_total0_slots[min((_70 + 2u), 79u)];
    total += team_total0_slots[min((_70 + 3u), 79u)];
    return total;
}

static inline __attribute__((always_inline))
uint stage1_operand0_address(uint row, uint column)
{
    return (0u + (row * 22u)) + (column * 1u);
}

static inline __attribute__((always_inline))
float stage1_operand0_lane(uint row, uint column, const device _24& buffer0)
{
    return buffer0._m0[stage1_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
float4 stage1_operand0_fetch(uint row, uint column, const device _24& buffer0)
{
    return float4(stage1_operand0_lane(row, column, buffer0), stage1_operand0_lane(row, min((column + 1u), 21u), buffer0), stage1_operand0_lane(row, min((column + 2u), 21u), buffer0), stage1_operand0_lane(row, min((column + 3u), 21u), buffer0));
}

static inline __attribute__((always_inline))
float4 stage1_operand0(uint row, uint column, const device _24& buffer0)
{
    return stage1_operand0_fetch(row, column, buffer0);
}

static inline __attribute__((always_inline))
float stage1_lane(float carried0, float stage1_operand0_value)
{
    float _260 = stage1_operand0_value - (carried0 / 22.0);
    return _260 * _260;
}

static inline __attribute__((always_inline))
float4 stage1(uint any_row, uint any_column, float4 carried0, constant _21& sizes, const device _24& buffer0)
{
    float4 _275 = stage1_operand0(min(any_row, sizes._m0.at1), min(any_column, 20u), buffer0);
    return float4(stage1_lane(carried0.x, _275.x), stage1_lane(carried0.y, _275.y), stage1_lane(carried0.z, _275.z), stage1_lane(carried0.w, _275.w));
}

static inline __attribute__((always_inline))
float team_total1(float value, uint slot, threadgroup float (&team_total1_slots)[80])
{
    float total = 0.0;
    total = value;
    team_total1_slots[min((0u + slot), 79u)] = total;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _110 = 0u + (naga_div(slot, 4u) * 4u);
    total = team_total1_slots[min(_110, 79u)];
    total += team_total1_slots[min((_110 + 1u), 79u)];
    total += team_total1_slots[min((_110 + 2u), 79u)];
    total += team_total1_slots[min((_110 + 3u), 79u)];
    return total;
}

static inline __attribute__((always_inline))
uint finish_operand0_address(uint row, uint column)
{
    return (0u + (row * 22u)) + (column * 1u);
}

static inline __attribute__((always_inline))
float finish_operand0_lane(uint row, uint column, const device _24& buffer0)
{
    return buffer0._m0[finish_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
float4 finish_operand0_fetch(uint row, uint column, const device _24& buffer0)
{
    return float4(finish_operand0_lane(row, column, buffer0), finish_operand0_lane(row, min((column + 1u), 21u), buffer0), finish_operand0_lane(row, min((column + 2u), 21u), buffer0), finish_operand0_lane(row, min((column + 3u), 21u), buffer0));
}

static inline __attribute__((always_inline))
float4 finish_operand0(uint row, uint column, const device _24& buffer0)
{
    return finish_operand0_fetch(row, column, buffer0);
}

static inline __attribute__((always_inline))
uint finish_operand1_address(uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
float finish_operand1_lane(uint row, uint column, const device _30& buffer1)
{
    return buffer1._m0[finish_operand1_address(row, column)];
}

static inline __attribute__((always_inline))
float4 finish_operand1_fetch(uint row, uint column, const device _30& buffer1)
{
    return float4(finish_operand1_lane(row, column, buffer1), finish_operand1_lane(row, min((column + 1u), 21u), buffer1), finish_operand1_lane(row, min((column + 2u), 21u), buffer1), finish_operand1_lane(row, min((column + 3u), 21u), buffer1));
}

static inline __attribute__((always_inline))
float4 finish_operand1(uint row, uint column, const device _30& buffer1)
{
    return finish_operand1_fetch(row, column, buffer1);
}

static inline __attribute__((always_inline))
uint finish_operand2_address(uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
float finish_operand2_lane(uint row, uint column, const device _33& buffer2)
{
    return buffer2._m0[finish_operand2_address(row, column)];
}

static inline __attribute__((always_inline))
float4 finish_operand2_fetch(uint row, uint column, const device _33& buffer2)
{
    return float4(finish_operand2_lane(row, column, buffer2), finish_operand2_lane(row, min((column + 1u), 21u), buffer2), finish_operand2_lane(row, min((column + 2u), 21u), buffer2), finish_operand2_lane(row, min((column + 3u), 21u), buffer2));
}

static inline __attribute__((always_inline))
float4 finish_operand2(uint row, uint column, const device _33& buffer2)
{
    return finish_operand2_fetch(row, column, buffer2);
}

static inline __attribute__((always_inline))
float finish_lane(float carried0, float carried1, float finish_operand0_value, float finish_operand1_value, float finish_operand2_value)
{
    return (((finish_operand0_value - (carried0 / 22.0)) / sqrt((carried1 / 22.0) + 9.9999997473787516355514526367188e-06)) * finish_operand1_value) + finish_operand2_value;
}

static inline __attribute__((always_inline))
float4 finish(uint any_row, uint any_column, float4 carried0, float4 carried1, constant _21& sizes, const device _24& buffer0, const device _30& buffer1, const device _33& buffer2)
{
    uint _517 = min(any_row, sizes._m0.at1);
    uint _518 = min(any_column, 20u);
    float4 _519 = finish_operand0(_517, _518, buffer0);
    float4 _520 = finish_operand1(_517, _518, buffer1);
    float4 _521 = finish_operand2(_517, _518, buffer2);
    return float4(finish_lane(carried0.x, carried1.x, _519.x, _520.x, _521.x), finish_lane(carried0.y, carried1.y, _519.y, _520.y, _521.y), finish_lane(carried0.z, carried1.z, _519.z, _520.z, _521.z), finish_lane(carried0.w, carried1.w, _519.w, _520.w, _521.w));
}

static inline __attribute__((always_inline))
uint store_address(uint row, uint column)
{
    return (0u + (row * 22u)) + (column * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float value, device _27& buffer3)
{
    buffer3._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint column, float4 value, constant _21& sizes, device _27& buffer3)
{
    bool _315 = false;
    if (row < sizes._m0.at2)
    {
        _315 = column < 22u;
    }
    else
    {
        _315 = false;
    }
    if (_315)
    {
        store_at(store_address(row, column), value.x, buffer3);
        if ((column + 1u) < 22u)
        {
            store_at(store_address(row, min((column + 1u), 21u)), value.y, buffer3);
        }
        if ((column + 2u) < 22u)
        {
            store_at(store_address(row, min((column + 2u), 21u)), value.z, buffer3);
        }
        if ((column + 3u) < 22u)
        {
            store_at(store_address(row, min((column + 3u), 21u)), value.w, buffer3);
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
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float (&team_total0_slots)[80], threadgroup float (&team_total1_slots)[80], constant _21& sizes, const device _24& buffer0, device _27& buffer3, const device _30& buffer1, const device _33& buffer2)
{
    uint _step = 0u;
    uint _step_1 = 0u;
    uint _step_2 = 0u;
    float total0 = 0.0;
    float total1 = 0.0;
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    uint2 loop_bound_2 = uint2(4294967295u);
    uint _577 = (group * 16u) + naga_div(thread0, 4u);
    uint _579 = 4u * naga_mod(thread0, 4u);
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
        uint _608 = _579 + (_step_1 * 16u);
        float4 _609 = stage0(_577, _608, sizes, buffer0);
        total0 += (((_608 + 0u) < 22u) ? _609.x : 0.0);
        total0 += (((_608 + 1u) < 22u) ? _609.y : 0.0);
        total0 += (((_608 + 2u) < 22u) ? _609.z : 0.0);
        total0 += (((_608 + 3u) < 22u) ? _609.w : 0.0);
        _step_1++;
        continue;
    }
    float _637 = team_total0(total0, thread0, team_total0_slots);
    total0 = _637;
    float4 _642 = float4(total0, total0, total0, total0);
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
        uint _666 = _579 + (_step_2 * 16u);
        float4 _667 = stage1(_577, _666, _642, sizes, buffer0);
        total1 += (((_666 + 0u) < 22u) ? _667.x : 0.0);
        total1 += (((_666 + 1u) < 22u) ? _667.y : 0.0);
        total1 += (((_666 + 2u) < 22u) ? _667.z : 0.0);
        total1 += (((_666 + 3u) < 22u) ? _667.w : 0.0);
        _step_2++;
        continue;
    }
    float _695 = team_total1(total1, thread0, team_total1_slots);
    total1 = _695;
    float4 _700 = float4(total1, total1, total1, total1);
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
        uint _724 = _579 + (_step * 16u);
        float4 _725 = finish(_577, _724, _642, _700, sizes, buffer0, buffer1, buffer2);
        store(_577, _724, _725, sizes, buffer3);
        _step++;
        continue;
    }
}

kernel void main0(const device _24& buffer0 [[buffer(0)]], const device _30& buffer1 [[buffer(1)]], const device _33& buffer2 [[buffer(2)]], device _27& buffer3 [[buffer(3)]], constant _21& sizes [[buffer(4)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float team_total0_slots[80];
    threadgroup float team_total1_slots[80];
    uint _1585 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_1585 < sizes._m0.at0)
    {
        run(_1585, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, team_total0_slots, team_total1_slots, sizes, buffer0, buffer3, buffer1, buffer2);
        return;
    }
    else
    {
        return;
    }
}
