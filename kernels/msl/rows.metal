// Generated from kernels/wgsl/rows.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: cf9274fdaad491adf42296ee43904a29db8bbd888bcfe34460e9e14aa145c73e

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

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _26
{
    Sizes _m0;
};

struct _29
{
    float _m0[1];
};

struct _35
{
    float _m0[1];
};

struct _38
{
    float _m0[1];
};

struct _41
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
float stage0_operand0_lane(uint row, uint column, const device _29& buffer0)
{
    return buffer0._m0[stage0_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
float4 stage0_operand0_fetch(uint row, uint column, const device _29& buffer0)
{
    return float4(stage0_operand0_lane(row, column, buffer0), stage0_operand0_lane(row, min((column + 4u), 21u), buffer0), stage0_operand0_lane(row, min((column + 8u), 21u), buffer0), stage0_operand0_lane(row, min((column + 12u), 21u), buffer0));
}

static inline __attribute__((always_inline))
float4 stage0_operand0(uint row, uint column, const device _29& buffer0)
{
    return stage0_operand0_fetch(row, column, buffer0);
}

static inline __attribute__((always_inline))
float stage0_lane(float stage0_operand0_value)
{
    return stage0_operand0_value;
}

static inline __attribute__((always_inline))
float4 stage0(uint any_row, uint any_column, constant _26& sizes, const device _29& buffer0)
{
    float4 _210 = stage0_operand0(min(any_row, sizes._m0.at1), min(any_column, 21u), buffer0);
    return float4(stage0_lane(_210.x), stage0_lane(_210.y), stage0_lane(_210.z), stage0_lane(_210.w));
}

static inline __attribute__((always_inline))
float team_total0(float value, uint slot, threadgroup float (&team_total0_slots)[80])
{
    float total = 0.0;
    total = value;
    team_total0_slots[min((0u + slot), 79u)] = total;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _77 = 0u + (naga_div(slot, 4u) * 4u);
    total = team_total0_slots[min(_77, 79u)];
    total += team_total0_slots[min((_77 + 1u), 79u)];
    total += team_total0_slots[min((_77 + 2u), 79u)];
    total += team_total0_slots[min((_77 + 3u), 79u)];
    return total;
}

static inline __attribute__((always_inline))
uint stage1_operand0_address(uint row, uint column)
{
    return (0u + (row * 22u)) + (column * 1u);
}

static inline __attribute__((always_inline))
float stage1_operand0_lane(uint row, uint column, const device _29& buffer0)
{
    return buffer0._m0[stage1_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
float4 stage1_operand0_fetch(uint row, uint column, const device _29& buffer0)
{
    return float4(stage1_operand0_lane(row, column, buffer0), stage1_operand0_lane(row, min((column + 4u), 21u), buffer0), stage1_operand0_lane(row, min((column + 8u), 21u), buffer0), stage1_operand0_lane(row, min((column + 12u), 21u), buffer0));
}

static inline __attribute__((always_inline))
float4 stage1_operand0(uint row, uint column, const device _29& buffer0)
{
    return stage1_operand0_fetch(row, column, buffer0);
}

static inline __attribute__((always_inline))
float opaque(float x, uint place, thread uint& unknown_zero)
{
    return as_type<float>(as_type<uint>(x) ^ (unknown_zero << place));
}

static inline __attribute__((always_inline))
float stage1_lane(float carried0, float stage1_operand0_value, thread uint& unknown_zero)
{
    float _285 = opaque(stage1_operand0_value, 0u, unknown_zero) - opaque(opaque(carried0, 0u, unknown_zero) / 22.0, 1u, unknown_zero);
    return opaque(_285, 0u, unknown_zero) * opaque(_285, 1u, unknown_zero);
}

static inline __attribute__((always_inline))
float4 stage1(uint any_row, uint any_column, float4 carried0, constant _26& sizes, const device _29& buffer0, thread uint& unknown_zero)
{
    float4 _302 = stage1_operand0(min(any_row, sizes._m0.at1), min(any_column, 21u), buffer0);
    return float4(stage1_lane(carried0.x, _302.x, unknown_zero), stage1_lane(carried0.y, _302.y, unknown_zero), stage1_lane(carried0.z, _302.z, unknown_zero), stage1_lane(carried0.w, _302.w, unknown_zero));
}

static inline __attribute__((always_inline))
float team_total1(float value, uint slot, threadgroup float (&team_total1_slots)[80])
{
    float total = 0.0;
    total = value;
    team_total1_slots[min((0u + slot), 79u)] = total;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _117 = 0u + (naga_div(slot, 4u) * 4u);
    total = team_total1_slots[min(_117, 79u)];
    total += team_total1_slots[min((_117 + 1u), 79u)];
    total += team_total1_slots[min((_117 + 2u), 79u)];
    total += team_total1_slots[min((_117 + 3u), 79u)];
    return total;
}

static inline __attribute__((always_inline))
uint finish_operand0_address(uint row, uint column)
{
    return (0u + (row * 22u)) + (column * 1u);
}

static inline __attribute__((always_inline))
float finish_operand0_lane(uint row, uint column, const device _29& buffer0)
{
    return buffer0._m0[finish_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
float4 finish_operand0_fetch(uint row, uint column, const device _29& buffer0)
{
    return float4(finish_operand0_lane(row, column, buffer0), finish_operand0_lane(row, min((column + 4u), 21u), buffer0), finish_operand0_lane(row, min((column + 8u), 21u), buffer0), finish_operand0_lane(row, min((column + 12u), 21u), buffer0));
}

static inline __attribute__((always_inline))
float4 finish_operand0(uint row, uint column, const device _29& buffer0)
{
    return finish_operand0_fetch(row, column, buffer0);
}

static inline __attribute__((always_inline))
uint finish_operand1_address(uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
float finish_operand1_lane(uint row, uint column, const device _38& buffer1)
{
    return buffer1._m0[finish_operand1_address(row, column)];
}

static inline __attribute__((always_inline))
float4 finish_operand1_fetch(uint row, uint column, const device _38& buffer1)
{
    return float4(finish_operand1_lane(row, column, buffer1), finish_operand1_lane(row, min((column + 4u), 21u), buffer1), finish_operand1_lane(row, min((column + 8u), 21u), buffer1), finish_operand1_lane(row, min((column + 12u), 21u), buffer1));
}

static inline __attribute__((always_inline))
float4 finish_operand1(uint row, uint column, const device _38& buffer1)
{
    return finish_operand1_fetch(row, column, buffer1);
}

static inline __attribute__((always_inline))
uint finish_operand2_address(uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
float finish_operand2_lane(uint row, uint column, const device _41& buffer2)
{
    return buffer2._m0[finish_operand2_address(row, column)];
}

static inline __attribute__((always_inline))
float4 finish_operand2_fetch(uint row, uint column, const device _41& buffer2)
{
    return float4(finish_operand2_lane(row, column, buffer2), finish_operand2_lane(row, min((column + 4u), 21u), buffer2), finish_operand2_lane(row, min((column + 8u), 21u), buffer2), finish_operand2_lane(row, min((column + 12u), 21u), buffer2));
}

static inline __attribute__((always_inline))
float4 finish_operand2(uint row, uint column, const device _41& buffer2)
{
    return finish_operand2_fetch(row, column, buffer2);
}

static inline __attribute__((always_inline))
float finish_lane(float carried0, float carried1, float finish_operand0_value, float finish_operand1_value, float finish_operand2_value, thread uint& unknown_zero)
{
    return opaque(opaque(opaque(opaque(finish_operand0_value, 0u, unknown_zero) - opaque(opaque(carried0, 0u, unknown_zero) / 22.0, 1u, unknown_zero), 0u, unknown_zero) / opaque(sqrt(opaque(opaque(opaque(carried1, 0u, unknown_zero) / 22.0, 0u, unknown_zero) + 9.9999997473787516355514526367188e-06, 0u, unknown_zero)), 1u, unknown_zero), 0u, unknown_zero) * opaque(finish_operand1_value, 1u, unknown_zero), 0u, unknown_zero) + opaque(finish_operand2_value, 1u, unknown_zero);
}

static inline __attribute__((always_inline))
float4 finish(uint any_row, uint any_column, float4 carried0, float4 carried1, constant _26& sizes, const device _29& buffer0, thread uint& unknown_zero, const device _38& buffer1, const device _41& buffer2)
{
    uint _564 = min(any_row, sizes._m0.at1);
    uint _565 = min(any_column, 21u);
    float4 _566 = finish_operand0(_564, _565, buffer0);
    float4 _567 = finish_operand1(_564, _565, buffer1);
    float4 _568 = finish_operand2(_564, _565, buffer2);
    return float4(finish_lane(carried0.x, carried1.x, _566.x, _567.x, _568.x, unknown_zero), finish_lane(carried0.y, carried1.y, _566.y, _567.y, _568.y, unknown_zero), finish_lane(carried0.z, carried1.z, _566.z, _567.z, _568.z, unknown_zero), finish_lane(carried0.w, carried1.w, _566.w, _567.w, _568.w, unknown_zero));
}

static inline __attribute__((always_inline))
uint store_address(uint row, uint column)
{
    return (0u + (row * 22u)) + (column * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float value, device _35& buffer3)
{
    buffer3._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint column, float4 value, constant _26& sizes, device _35& buffer3)
{
    bool _344 = false;
    if (row < sizes._m0.at2)
    {
        _344 = column < 22u;
    }
    else
    {
        _344 = false;
    }
    if (_344)
    {
        store_at(store_address(row, column), value.x, buffer3);
        if ((column + 4u) < 22u)
        {
            store_at(store_address(row, min((column + 4u), 21u)), value.y, buffer3);
        }
        if ((column + 8u) < 22u)
        {
            store_at(store_address(row, min((column + 8u), 21u)), value.z, buffer3);
        }
        if ((column + 12u) < 22u)
        {
            store_at(store_address(row, min((column + 12u), 21u)), value.w, buffer3);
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
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float (&team_total0_slots)[80], threadgroup float (&team_total1_slots)[80], constant _26& sizes, const device _29& buffer0, thread uint& unknown_zero, device _35& buffer3, const device _38& buffer1, const device _41& buffer2)
{
    uint _step = 0u;
    uint _step_1 = 0u;
    uint _step_2 = 0u;
    float total0 = 0.0;
    float total1 = 0.0;
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    uint2 loop_bound_2 = uint2(4294967295u);
    uint _624 = (group * 16u) + naga_div(thread0, 4u);
    uint _626 = naga_mod(thread0, 4u) * 1u;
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
        uint _655 = _626 + (_step_1 * 16u);
        float4 _656 = stage0(_624, _655, sizes, buffer0);
        total0 += (((_655 + 0u) < 22u) ? _656.x : 0.0);
        total0 += (((_655 + 4u) < 22u) ? _656.y : 0.0);
        total0 += (((_655 + 8u) < 22u) ? _656.z : 0.0);
        total0 += (((_655 + 12u) < 22u) ? _656.w : 0.0);
        _step_1++;
        continue;
    }
    float _684 = team_total0(total0, thread0, team_total0_slots);
    total0 = _684;
    float4 _689 = float4(total0, total0, total0, total0);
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
        uint _713 = _626 + (_step_2 * 16u);
        float4 _714 = stage1(_624, _713, _689, sizes, buffer0, unknown_zero);
        total1 += (((_713 + 0u) < 22u) ? _714.x : 0.0);
        total1 += (((_713 + 4u) < 22u) ? _714.y : 0.0);
        total1 += (((_713 + 8u) < 22u) ? _714.z : 0.0);
        total1 += (((_713 + 12u) < 22u) ? _714.w : 0.0);
        _step_2++;
        continue;
    }
    float _742 = team_total1(total1, thread0, team_total1_slots);
    total1 = _742;
    float4 _747 = float4(total1, total1, total1, total1);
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
        uint _771 = _626 + (_step * 16u);
        float4 _772 = finish(_624, _771, _689, _747, sizes, buffer0, unknown_zero, buffer1, buffer2);
        store(_624, _771, _772, sizes, buffer3);
        _step++;
        continue;
    }
}

kernel void main0(const device _29& buffer0 [[buffer(0)]], const device _38& buffer1 [[buffer(1)]], const device _41& buffer2 [[buffer(2)]], device _35& buffer3 [[buffer(3)]], constant _26& sizes [[buffer(4)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float team_total0_slots[80];
    threadgroup float team_total1_slots[80];
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    uint _2135 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_2135 < sizes._m0.at0)
    {
        run(_2135, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, team_total0_slots, team_total1_slots, sizes, buffer0, unknown_zero, buffer3, buffer1, buffer2);
        return;
    }
    else
    {
        return;
    }
}
