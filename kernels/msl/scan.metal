// Generated from kernels/wgsl/scan.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 256
// WGSL digest: 2965608153c7dde80ae4131ebfd8ac35b70c807d5c4dd600fdc720053d1bea2f

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _33
{
    float _m0[1];
};

struct _36
{
    float4 _m0[1];
};

struct _39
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
uint carried_operand0_address(uint chunk, uint row)
{
    return (0u + (chunk * 3u)) + (row * 1u);
}

static inline __attribute__((always_inline))
float carried_operand0_fetch(uint chunk, uint row, const device _33& buffer2)
{
    return buffer2._m0[carried_operand0_address(chunk, row)];
}

static inline __attribute__((always_inline))
float carried_operand0(uint chunk, uint row, const device _33& buffer2)
{
    return carried_operand0_fetch(chunk, row, buffer2);
}

static inline __attribute__((always_inline))
float carried_lane(float carried_operand0_value)
{
    return carried_operand0_value;
}

static inline __attribute__((always_inline))
float carried(uint any_chunk, uint any_row, const device _33& buffer2)
{
    return carried_lane(carried_operand0(min(any_chunk, 2u), min(any_row, 2u), buffer2));
}

static inline __attribute__((always_inline))
uint source_operand0_address(uint row, uint column)
{
    return (0u + (row * 193u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 source_operand0_fetch(uint row, uint column, const device _36& buffer0)
{
    return buffer0._m0[source_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
float4 source_operand0(uint row, uint column, const device _36& buffer0)
{
    return source_operand0_fetch(row, column, buffer0);
}

static inline __attribute__((always_inline))
float source_lane(float source_operand0_value)
{
    return source_operand0_value * source_operand0_value;
}

static inline __attribute__((always_inline))
float4 source(uint any_row, uint any_column, const device _36& buffer0)
{
    float4 _472 = source_operand0(min(any_row, 2u), min(any_column, 768u), buffer0);
    return float4(source_lane(_472.x), source_lane(_472.y), source_lane(_472.z), source_lane(_472.w));
}

static inline __attribute__((always_inline))
uint runs_at(uint slot)
{
    return slot + naga_div(slot, 16u);
}

static inline __attribute__((always_inline))
void runs_put(uint slot, float value, threadgroup float (&runs_level0)[1088])
{
    runs_level0[min(runs_at(slot), 1087u)] = value;
}

static inline __attribute__((always_inline))
void runs_scan(uint thread0, threadgroup float (&runs_level0)[1088], threadgroup float (&runs_level1)[68], threadgroup float (&runs_level2)[34])
{
    float total = 0.0;
    float total_1 = 0.0;
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint run = thread0;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(run < 64u))
        {
            break;
        }
        uint _131 = runs_at(run * 16u);
        float _135 = runs_level0[min((_131 + 0u), 1087u)];
        float _139 = runs_level0[min((_131 + 1u), 1087u)];
        float _143 = runs_level0[min((_131 + 2u), 1087u)];
        float _147 = runs_level0[min((_131 + 3u), 1087u)];
        float _151 = runs_level0[min((_131 + 4u), 1087u)];
        float _155 = runs_level0[min((_131 + 5u), 1087u)];
        float _159 = runs_level0[min((_131 + 6u), 1087u)];
        float _163 = runs_level0[min((_131 + 7u), 1087u)];
        float _167 = runs_level0[min((_131 + 8u), 1087u)];
        float _171 = runs_level0[min((_131 + 9u), 1087u)];
        float _175 = runs_level0[min((_131 + 10u), 1087u)];
        float _179 = runs_level0[min((_131 + 11u), 1087u)];
        float _183 = runs_level0[min((_131 + 12u), 1087u)];
        float _187 = runs_level0[min((_131 + 13u), 1087u)];
        float _191 = runs_level0[min((_131 + 14u), 1087u)];
        float _195 = runs_level0[min((_131 + 15u), 1087u)];
        total = 0.0;
        runs_level0[min((_131 + 0u), 1087u)] = total;
        total += _135;
        runs_level0[min((_131 + 1u), 1087u)] = total;
        total += _139;
        runs_level0[min((_131 + 2u), 1087u)] = total;
        total += _143;
        runs_level0[min((_131 + 3u), 1087u)] = total;
        total += _147;
        runs_level0[min((_131 + 4u), 1087u)] = total;
        total += _151;
        runs_level0[min((_131 + 5u), 1087u)] = total;
        total += _155;
        runs_level0[min((_131 + 6u), 1087u)] = total;
        total += _159;
        runs_level0[min((_131 + 7u), 1087u)] = total;
        total += _163;
        runs_level0[min((_131 + 8u), 1087u)] = total;
        total += _167;
        runs_level0[min((_131 + 9u), 1087u)] = total;
        total += _171;
        runs_level0[min((_131 + 10u), 1087u)] = total;
        total += _175;
        runs_level0[min((_131 + 11u), 1087u)] = total;
        total += _179;
        runs_level0[min((_131 + 12u), 1087u)] = total;
        total += _183;
        runs_level0[min((_131 + 13u), 1087u)] = total;
        total += _187;
        runs_level0[min((_131 + 14u), 1087u)] = total;
        total += _191;
        runs_level0[min((_131 + 15u), 1087u)] = total;
        total += _195;
        runs_level1[min(runs_at(run), 67u)] = total;
        run += 256u;
        continue;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint run_1 = thread0;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound_1))
        {
            break;
        }
        loop_bound_1 -= uint2(uint(loop_bound_1.y == 0u), 1u);
        if (!(run_1 < 32u))
        {
            break;
        }
        uint _323 = runs_at(run_1 * 2u);
        float _327 = runs_level1[min((_323 + 0u), 67u)];
        float _331 = runs_level1[min((_323 + 1u), 67u)];
        total_1 = 0.0;
        runs_level1[min((_323 + 0u), 67u)] = total_1;
        total_1 += _327;
        runs_level1[min((_323 + 1u), 67u)] = total_1;
        total_1 += _331;
        runs_level2[min(runs_at(run_1), 33u)] = total_1;
        run_1 += 256u;
        continue;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
}

static inline __attribute__((always_inline))
float runs_before(uint slot, threadgroup float (&runs_level0)[1088], threadgroup float (&runs_level1)[68])
{
    float total = 0.0;
    total += runs_level1[min(runs_at(naga_div(slot, 16u)), 67u)];
    total += runs_level0[min(runs_at(naga_div(slot, 1u)), 1087u)];
    return total;
}

static inline __attribute__((always_inline))
float finish_lane(float carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
float4 finish(uint any_row, uint any_column, float4 carried0)
{
    return float4(finish_lane(carried0.x), finish_lane(carried0.y), finish_lane(carried0.z), finish_lane(carried0.w));
}

static inline __attribute__((always_inline))
uint store_address(uint row, uint column)
{
    return (0u + (row * 193u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float4 value, device _39& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint column, float4 value, device _39& buffer1)
{
    bool _511 = false;
    if (row < 3u)
    {
        _511 = column < 772u;
    }
    else
    {
        _511 = false;
    }
    if (_511)
    {
        store_at(store_address(row, column), value, buffer1);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
float runs_total(uint sequence, threadgroup float (&runs_level2)[34])
{
    return runs_level2[min(runs_at(sequence), 33u)];
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float (&runs_level0)[1088], threadgroup float (&runs_level1)[68], threadgroup float (&runs_level2)[34], const device _33& buffer2, const device _36& buffer0, device _39& buffer1)
{
    float running = 0.0;
    float total = 0.0;
    float total_1 = 0.0;
    float4 value1 = float4(0.0);
    float total0 = 0.0;
    float running_1 = 0.0;
    float running_2 = 0.0;
    float total_2 = 0.0;
    float4 value2 = float4(0.0);
    uint _step = 0u;
    float running_3 = 0.0;
    float total_3 = 0.0;
    float4 value3 = float4(0.0);
    float4 value0 = float4(0.0);
    uint2 loop_bound = uint2(4294967295u);
    uint _597 = ((0u - group) * 32u) + naga_div(thread0, 8u);
    uint _599 = naga_mod(_597, 3u) * 1u;
    uint _600 = naga_div(_597, 3u);
    uint _604 = (naga_div(thread0, 8u) * 32u) + naga_mod(thread0, 8u);
    if (_600 > 0u)
    {
        total0 = carried(max(_600, 1u) - 1u, _599, buffer2);
    }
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
        uint _638 = (((_600 * 2u) + _step) * 128u) + (naga_mod(thread0, 8u) * 4u);
        uint _639 = _638 + 0u;
        value0 = source(_599, _639, buffer0);
        uint _641 = _638 + 32u;
        value1 = source(_599, _641, buffer0);
        uint _643 = _638 + 64u;
        value2 = source(_599, _643, buffer0);
        uint _645 = _638 + 96u;
        value3 = source(_599, _645, buffer0);
        total_1 = value0.x;
        total_1 += value0.y;
        total_1 += value0.z;
        total_1 += value0.w;
        runs_put(_604 + 0u, total_1, runs_level0);
        total_2 = value1.x;
        total_2 += value1.y;
        total_2 += value1.z;
        total_2 += value1.w;
        runs_put(_604 + 8u, total_2, runs_level0);
        total_3 = value2.x;
        total_3 += value2.y;
        total_3 += value2.z;
        total_3 += value2.w;
        runs_put(_604 + 16u, total_3, runs_level0);
        total = value3.x;
        total += value3.y;
        total += value3.z;
        total += value3.w;
        runs_put(_604 + 24u, total, runs_level0);
        runs_scan(thread0, runs_level0, runs_level1, runs_level2);
        running_2 = total0 + runs_before(_604 + 0u, runs_level0, runs_level1);
        float _732 = value0.x;
        float _733 = running_2 + _732;
        value0.x = _733;
        running_2 = _733;
        float _737 = value0.y;
        float _738 = running_2 + _737;
        value0.y = _738;
        running_2 = _738;
        float _742 = value0.z;
        float _743 = running_2 + _742;
        value0.z = _743;
        running_2 = _743;
        float _747 = value0.w;
        float _748 = running_2 + _747;
        value0.w = _748;
        running_2 = _748;
        store(_599, _639, finish(_599, _639, value0), buffer1);
        running_3 = total0 + runs_before(_604 + 8u, runs_level0, runs_level1);
        float _761 = value1.x;
        float _762 = running_3 + _761;
        value1.x = _762;
        running_3 = _762;
        float _766 = value1.y;
        float _767 = running_3 + _766;
        value1.y = _767;
        running_3 = _767;
        float _771 = value1.z;
        float _772 = running_3 + _771;
        value1.z = _772;
        running_3 = _772;
        float _776 = value1.w;
        float _777 = running_3 + _776;
        value1.w = _777;
        running_3 = _777;
        store(_599, _641, finish(_599, _641, value1), buffer1);
        running = total0 + runs_before(_604 + 16u, runs_level0, runs_level1);
        float _790 = value2.x;
        float _791 = running + _790;
        value2.x = _791;
        running = _791;
        float _795 = value2.y;
        float _796 = running + _795;
        value2.y = _796;
        running = _796;
        float _800 = value2.z;
        float _801 = running + _800;
        value2.z = _801;
        running = _801;
        float _805 = value2.w;
        float _806 = running + _805;
        value2.w = _806;
        running = _806;
        store(_599, _643, finish(_599, _643, value2), buffer1);
        running_1 = total0 + runs_before(_604 + 24u, runs_level0, runs_level1);
        float _819 = value3.x;
        float _820 = running_1 + _819;
        value3.x = _820;
        running_1 = _820;
        float _824 = value3.y;
        float _825 = running_1 + _824;
        value3.y = _825;
        running_1 = _825;
        float _829 = value3.z;
        float _830 = running_1 + _829;
        value3.z = _830;
        running_1 = _830;
        float _834 = value3.w;
        float _835 = running_1 + _834;
        value3.w = _835;
        running_1 = _835;
        store(_599, _645, finish(_599, _645, value3), buffer1);
        total0 += runs_total(naga_div(thread0, 8u), runs_level2);
        _step++;
        continue;
    }
}

kernel void main0(const device _36& buffer0 [[buffer(0)]], device _39& buffer1 [[buffer(1)]], const device _33& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float runs_level0[1088];
    threadgroup float runs_level1[68];
    threadgroup float runs_level2[34];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, runs_level0, runs_level1, runs_level2, buffer2, buffer0, buffer1);
}
