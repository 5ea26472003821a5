// Generated from kernels/wgsl/rows.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: c6c395973343b0ff93d6463d22373a4f786770786a4956538e16f6ecc2113732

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
uint magnitude_bits(float x)
{
    return as_type<uint>(x) & 2147483647u;
}

static inline __attribute__((always_inline))
float quotient(float a, float b, thread uint& unknown_zero)
{
    bool _293 = (magnitude_bits(b) - 2122317824u) < 16777216u;
    float2 _299 = float2(opaque(a * 0.25, 2u, unknown_zero), as_type<float>(as_type<uint>(b) - 16777216u));
    return (_293 ? _299.x : a) / (_293 ? _299.y : b);
}

static inline __attribute__((always_inline))
float stage1_lane(float carried0, float stage1_operand0_value, thread uint& unknown_zero)
{
    float _315 = opaque(stage1_operand0_value, 0u, unknown_zero) - opaque(quotient(opaque(carried0, 0u, unknown_zero), 22.0, unknown_zero), 1u, unknown_zero);
    return opaque(_315, 0u, unknown_zero) * opaque(_315, 1u, unknown_zero);
}

static inline __attribute__((always_inline))
float4 stage1(uint any_row, uint any_column, float4 carried0, constant _26& sizes, const device _29& buffer0, thread uint& unknown_zero)
{
    float4 _332 = stage1_operand0(min(any_row, sizes._m0.at1), min(any_column, 21u), buffer0);
    return float4(stage1_lane(carried0.x, _332.x, unknown_zero), stage1_lane(carried0.y, _332.y, unknown_zero), stage1_lane(carried0.z, _332.z, unknown_zero), stage1_lane(carried0.w, _332.w, unknown_zero));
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
    return opaque(opaque(quotient(opaque(opaque(finish_operand0_value, 0u, unknown_zero) - opaque(quotient(opaque(carried0, 0u, unknown_zero), 22.0, unknown_zero), 1u, unknown_zero), 0u, unknown_zero), opaque(sqrt(opaque(opaque(quotient(opaque(carried1, 0u, unknown_zero), 22.0, unknown_zero), 0u, unknown_zero) + 9.9999997473787516355514526367188e-06, 0u, unknown_zero)), 1u, unknown_zero), unknown_zero), 0u, unknown_zero) * opaque(finish_operand1_value, 1u, unknown_zero), 0u, unknown_zero) + opaque(finish_operand2_value, 1u, unknown_zero);
}

static inline __attribute__((always_inline))
float4 finish(uint any_row, uint any_column, float4 carried0, float4 carried1, constant _26& sizes, const device _29& buffer0, thread uint& unknown_zero, const device _38& buffer1, const device _41& buffer2)
{
    uint _594 = min(any_row, sizes._m0.at1);
    uint _595 = min(any_column, 21u);
    float4 _596 = finish_operand0(_594, _595, buffer0);
    float4 _597 = finish_operand1(_594, _595, buffer1);
    float4 _598 = finish_operand2(_594, _595, buffer2);
    return float4(finish_lane(carried0.x, carried1.x, _596.x, _597.x, _598.x, unknown_zero), finish_lane(carried0.y, carried1.y, _596.y, _597.y, _598.y, unknown_zero), finish_lane(carried0.z, carried1.z, _596.z, _597.z, _598.z, unknown_zero), finish_lane(carried0.w, carried1.w, _596.w, _597.w, _598.w, unknown_zero));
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
    bool _374 = false;
    if (row < sizes._m0.at2)
    {
        _374 = column < 22u;
    }
    else
    {
        _374 = false;
    }
    if (_374)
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
    uint _654 = (group * 16u) + naga_div(thread0, 4u);
    uint _656 = naga_mod(thread0, 4u) * 1u;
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
        uint _685 = _656 + (_step_1 * 16u);
        float4 _686 = stage0(_654, _685, sizes, buffer0);
        total0 += (((_685 + 0u) < 22u) ? _686.x : 0.0);
        total0 += (((_685 + 4u) < 22u) ? _686.y : 0.0);
        total0 += (((_685 + 8u) < 22u) ? _686.z : 0.0);
        total0 += (((_685 + 12u) < 22u) ? _686.w : 0.0);
        _step_1++;
        continue;
    }
    float _714 = team_total0(total0, thread0, team_total0_slots);
    total0 = _714;
    float4 _719 = float4(total0, total0, total0, total0);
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
        uint _743 = _656 + (_step_2 * 16u);
        float4 _744 = stage1(_654, _743, _719, sizes, buffer0, unknown_zero);
        total1 += (((_743 + 0u) < 22u) ? _744.x : 0.0);
        total1 += (((_743 + 4u) < 22u) ? _744.y : 0.0);
        total1 += (((_743 + 8u) < 22u) ? _744.z : 0.0);
        total1 += (((_743 + 12u) < 22u) ? _744.w : 0.0);
        _step_2++;
        continue;
    }
    float _772 = team_total1(total1, thread0, team_total1_slots);
    total1 = _772;
    float4 _777 = float4(total1, total1, total1, total1);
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
        uint _801 = _656 + (_step * 16u);
        float4 _802 = finish(_654, _801, _719, _777, sizes, buffer0, unknown_zero, buffer1, buffer2);
        store(_654, _801, _802, sizes, buffer3);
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
    uint _2157 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_2157 < sizes._m0.at0)
    {
        run(_2157, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, team_total0_slots, team_total1_slots, sizes, buffer0, unknown_zero, buffer3, buffer1, buffer2);
        return;
    }
    else
    {
        return;
    }
}
