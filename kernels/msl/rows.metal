// Generated from kernels/wgsl/rows.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: dfde54ea149d15e36a36cef7d7ec0ace9f84c03a9bde409aeaa1f25d9f4432f1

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

struct _32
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
    float4 _207 = stage0_operand0(min(any_row, sizes._m0.at1), min(any_column, 21u), buffer0);
    return float4(stage0_lane(_207.x), stage0_lane(_207.y), stage0_lane(_207.z), stage0_lane(_207.w));
}

static inline __attribute__((always_inline))
float team_total0(float value, uint slot, threadgroup float (&team_total0_slots)[80])
{
    float total = 0.0;
    total = value;
    team_total0_slots[min((0u + slot), 79u)] = total;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _74 = 0u + (naga_div(slot, 4u) * 4u);
    total = team_total0_slots[min(_74, 79u)];
    total += team_total0_slots[min((_74 + 1u), 79u)];
    total += team_total0_slots[min((_74 + 2u), 79u)];
    total += team_total0_slots[min((_74 + 3u), 79u)];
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
float stage1_lane(float carried0, float stage1_operand0_value)
{
    float _269 = stage1_operand0_value - (carried0 / 22.0);
    return _269 * _269;
}

static inline __attribute__((always_inline))
float4 stage1(uint any_row, uint any_column, float4 carried0, constant _26& sizes, const device _29& buffer0)
{
    float4 _284 = stage1_operand0(min(any_row, sizes._m0.at1), min(any_column, 21u), buffer0);
    return float4(stage1_lane(carried0.x, _284.x), stage1_lane(carried0.y, _284.y), stage1_lane(carried0.z, _284.z), stage1_lane(carried0.w, _284.w));
}

static inline __attribute__((always_inline))
float team_total1(float value, uint slot, threadgroup float (&team_total1_slots)[80])
{
    float total = 0.0;
    total = value;
    team_total1_slots[min((0u + slot), 79u)] = total;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _114 = 0u + (naga_div(slot, 4u) * 4u);
    total = team_total1_slots[min(_114, 79u)];
    total += team_total1_slots[min((_114 + 1u), 79u)];
    total += team_total1_slots[min((_114 + 2u), 79u)];
    total += team_total1_slots[min((_114 + 3u), 79u)];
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
float finish_operand1_lane(uint row, uint column, const device _35& buffer1)
{
    return buffer1._m0[finish_operand1_address(row, column)];
}

static inline __attribute__((always_inline))
float4 finish_operand1_fetch(uint row, uint column, const device _35& buffer1)
{
    return float4(finish_operand1_lane(row, column, buffer1), finish_operand1_lane(row, min((column + 4u), 21u), buffer1), finish_operand1_lane(row, min((column + 8u), 21u), buffer1), finish_operand1_lane(row, min((column + 12u), 21u), buffer1));
}

static inline __attribute__((always_inline))
float4 finish_operand1(uint row, uint column, const device _35& buffer1)
{
    return finish_operand1_fetch(row, column, buffer1);
}

static inline __attribute__((always_inline))
uint finish_operand2_address(uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
float finish_operand2_lane(uint row, uint column, const device _38& buffer2)
{
    return buffer2._m0[finish_operand2_address(row, column)];
}

static inline __attribute__((always_inline))
float4 finish_operand2_fetch(uint row, uint column, const device _38& buffer2)
{
    return float4(finish_operand2_lane(row, column, buffer2), finish_operand2_lane(row, min((column + 4u), 21u), buffer2), finish_operand2_lane(row, min((column + 8u), 21u), buffer2), finish_operand2_lane(row, min((column + 12u), 21u), buffer2));
}

static inline __attribute__((always_inline))
float4 finish_operand2(uint row, uint column, const device _38& buffer2)
{
    return finish_operand2_fetch(row, column, buffer2);
}

static inline __attribute__((always_inline))
float finish_lane(float carried0, float carried1, float finish_operand0_value, float finish_operand1_value, float finish_operand2_value)
{
    return (((finish_operand0_value - (carried0 / 22.0)) / sqrt((carried1 / 22.0) + 9.9999997473787516355514526367188e-06)) * finish_operand1_value) + finish_operand2_value;
}

static inline __attribute__((always_inline))
float4 finish(uint any_row, uint any_column, float4 carried0, float4 carried1, constant _26& sizes, const device _29& buffer0, const device _35& buffer1, const device _38& buffer2)
{
    uint _534 = min(any_row, sizes._m0.at1);
    uint _535 = min(any_column, 21u);
    float4 _536 = finish_operand0(_534, _535, buffer0);
    float4 _537 = finish_operand1(_534, _535, buffer1);
    float4 _538 = finish_operand2(_534, _535, buffer2);
    return float4(finish_lane(carried0.x, carried1.x, _536.x, _537.x, _538.x), finish_lane(carried0.y, carried1.y, _536.y, _537.y, _538.y), finish_lane(carried0.z, carried1.z, _536.z, _537.z, _538.z), finish_lane(carried0.w, carried1.w, _536.w, _537.w, _538.w));
}

static inline __attribute__((always_inline))
uint store_address(uint row, uint column)
{
    return (0u + (row * 22u)) + (column * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float value, device _32& buffer3)
{
    buffer3._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint column, float4 value, constant _26& sizes, device _32& buffer3)
{
    bool _326 = false;
    if (row < sizes._m0.at2)
    {
        _326 = column < 22u;
    }
    else
    {
        _326 = false;
    }
    if (_326)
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
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float (&team_total0_slots)[80], threadgroup float (&team_total1_slots)[80], constant _26& sizes, const device _29& buffer0, device _32& buffer3, const device _35& buffer1, const device _38& buffer2)
{
    uint _step = 0u;
    uint _step_1 = 0u;
    uint _step_2 = 0u;
    float total0 = 0.0;
    float total1 = 0.0;
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    uint2 loop_bound_2 = uint2(4294967295u);
    uint _594 = (group * 16u) + naga_div(thread0, 4u);
    uint _596 = naga_mod(thread0, 4u) * 1u;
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
        uint _625 = _596 + (_step_1 * 16u);
        float4 _626 = stage0(_594, _625, sizes, buffer0);
        total0 += (((_625 + 0u) < 22u) ? _626.x : 0.0);
        total0 += (((_625 + 4u) < 22u) ? _626.y : 0.0);
        total0 += (((_625 + 8u) < 22u) ? _626.z : 0.0);
        total0 += (((_625 + 12u) < 22u) ? _626.w : 0.0);
        _step_1++;
        continue;
    }
    float _654 = team_total0(total0, thread0, team_total0_slots);
    total0 = _654;
    float4 _659 = float4(total0, total0, total0, total0);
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
        uint _683 = _596 + (_step_2 * 16u);
        float4 _684 = stage1(_594, _683, _659, sizes, buffer0);
        total1 += (((_683 + 0u) < 22u) ? _684.x : 0.0);
        total1 += (((_683 + 4u) < 22u) ? _684.y : 0.0);
        total1 += (((_683 + 8u) < 22u) ? _684.z : 0.0);
        total1 += (((_683 + 12u) < 22u) ? _684.w : 0.0);
        _step_2++;
        continue;
    }
    float _712 = team_total1(total1, thread0, team_total1_slots);
    total1 = _712;
    float4 _717 = float4(total1, total1, total1, total1);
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
        uint _741 = _596 + (_step * 16u);
        float4 _742 = finish(_594, _741, _659, _717, sizes, buffer0, buffer1, buffer2);
        store(_594, _741, _742, sizes, buffer3);
        _step++;
        continue;
    }
}

kernel void main0(const device _29& buffer0 [[buffer(0)]], const device _35& buffer1 [[buffer(1)]], const device _38& buffer2 [[buffer(2)]], device _32& buffer3 [[buffer(3)]], constant _26& sizes [[buffer(4)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float team_total0_slots[80];
    threadgroup float team_total1_slots[80];
    uint _2102 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_2102 < sizes._m0.at0)
    {
        run(_2102, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, team_total0_slots, team_total1_slots, sizes, buffer0, buffer3, buffer1, buffer2);
        return;
    }
    else
    {
        return;
    }
}
