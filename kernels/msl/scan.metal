// Generated from kernels/wgsl/scan.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 256
// WGSL digest: 7dc7b6bb2e129d6e06ab1b76cc0f7e44a9f645e1a38f607006e65e4672c086a9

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

struct _42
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
float opaque(float x, uint place, thread uint& unknown_zero)
{
    return as_type<float>(as_type<uint>(x) ^ (unknown_zero << place));
}

static inline __attribute__((always_inline))
float source_lane(float source_operand0_value, thread uint& unknown_zero)
{
    return opaque(source_operand0_value, 0u, unknown_zero) * opaque(source_operand0_value, 1u, unknown_zero);
}

static inline __attribute__((always_inline))
float4 source(uint any_row, uint any_column, const device _36& buffer0, thread uint& unknown_zero)
{
    float4 _488 = source_operand0(min(any_row, 2u), min(any_column, 768u), buffer0);
    return float4(source_lane(_488.x, unknown_zero), source_lane(_488.y, unknown_zero), source_lane(_488.z, unknown_zero), source_lane(_488.w, unknown_zero));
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
        uint _134 = runs_at(run * 16u);
        float _138 = runs_level0[min((_134 + 0u), 1087u)];
        float _142 = runs_level0[min((_134 + 1u), 1087u)];
        float _146 = runs_level0[min((_134 + 2u), 1087u)];
        float _150 = runs_level0[min((_134 + 3u), 1087u)];
        float _154 = runs_level0[min((_134 + 4u), 1087u)];
        float _158 = runs_level0[min((_134 + 5u), 1087u)];
        float _162 = runs_level0[min((_134 + 6u), 1087u)];
        float _166 = runs_level0[min((_134 + 7u), 1087u)];
        float _170 = runs_level0[min((_134 + 8u), 1087u)];
        float _174 = runs_level0[min((_134 + 9u), 1087u)];
        float _178 = runs_level0[min((_134 + 10u), 1087u)];
        float _182 = runs_level0[min((_134 + 11u), 1087u)];
        float _186 = runs_level0[min((_134 + 12u), 1087u)];
        float _190 = runs_level0[min((_134 + 13u), 1087u)];
        float _194 = runs_level0[min((_134 + 14u), 1087u)];
        float _198 = runs_level0[min((_134 + 15u), 1087u)];
        total = 0.0;
        runs_level0[min((_134 + 0u), 1087u)] = total;
        total += _138;
        runs_level0[min((_134 + 1u), 1087u)] = total;
        total += _142;
        runs_level0[min((_134 + 2u), 1087u)] = total;
        total += _146;
        runs_level0[min((_134 + 3u), 1087u)] = total;
        total += _150;
        runs_level0[min((_134 + 4u), 1087u)] = total;
        total += _154;
        runs_level0[min((_134 + 5u), 1087u)] = total;
        total += _158;
        runs_level0[min((_134 + 6u), 1087u)] = total;
        total += _162;
        runs_level0[min((_134 + 7u), 1087u)] = total;
        total += _166;
        runs_level0[min((_134 + 8u), 1087u)] = total;
        total += _170;
        runs_level0[min((_134 + 9u), 1087u)] = total;
        total += _174;
        runs_level0[min((_134 + 10u), 1087u)] = total;
        total += _178;
        runs_level0[min((_134 + 11u), 1087u)] = total;
        total += _182;
        runs_level0[min((_134 + 12u), 1087u)] = total;
        total += _186;
        runs_level0[min((_134 + 13u), 1087u)] = total;
        total += _190;
        runs_level0[min((_134 + 14u), 1087u)] = total;
        total += _194;
        runs_level0[min((_134 + 15u), 1087u)] = total;
        total += _198;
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
        uint _326 = runs_at(run_1 * 2u);
        float _330 = runs_level1[min((_326 + 0u), 67u)];
        float _334 = runs_level1[min((_326 + 1u), 67u)];
        total_1 = 0.0;
        runs_level1[min((_326 + 0u), 67u)] = total_1;
        total_1 += _330;
        runs_level1[min((_326 + 1u), 67u)] = total_1;
        total_1 += _334;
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
void store_at(uint at, float4 value, device _42& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint column, float4 value, device _42& buffer1)
{
    bool _527 = false;
    if (row < 3u)
    {
        _527 = column < 772u;
    }
    else
    {
        _527 = false;
    }
    if (_527)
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
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float (&runs_level0)[1088], threadgroup float (&runs_level1)[68], threadgroup float (&runs_level2)[34], const device _33& buffer2, const device _36& buffer0, thread uint& unknown_zero, device _42& buffer1)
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
    uint _613 = ((0u - group) * 32u) + naga_div(thread0, 8u);
    uint _615 = naga_mod(_613, 3u) * 1u;
    uint _616 = naga_div(_613, 3u);
    uint _620 = (naga_div(thread0, 8u) * 32u) + naga_mod(thread0, 8u);
    if (_616 > 0u)
    {
        total0 = carried(max(_616, 1u) - 1u, _615, buffer2);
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
        uint _654 = (((_616 * 2u) + _step) * 128u) + (naga_mod(thread0, 8u) * 4u);
        uint _655 = _654 + 0u;
        value0 = source(_615, _655, buffer0, unknown_zero);
        uint _657 = _654 + 32u;
        value1 = source(_615, _657, buffer0, unknown_zero);
        uint _659 = _654 + 64u;
        value2 = source(_615, _659, buffer0, unknown_zero);
        uint _661 = _654 + 96u;
        value3 = source(_615, _661, buffer0, unknown_zero);
        total_1 = value0.x;
        total_1 += value0.y;
        total_1 += value0.z;
        total_1 += value0.w;
        runs_put(_620 + 0u, total_1, runs_level0);
        total_2 = value1.x;
        total_2 += value1.y;
        total_2 += value1.z;
        total_2 += value1.w;
        runs_put(_620 + 8u, total_2, runs_level0);
        total_3 = value2.x;
        total_3 += value2.y;
        total_3 += value2.z;
        total_3 += value2.w;
        runs_put(_620 + 16u, total_3, runs_level0);
        total = value3.x;
        total += value3.y;
        total += value3.z;
        total += value3.w;
        runs_put(_620 + 24u, total, runs_level0);
        runs_scan(thread0, runs_level0, runs_level1, runs_level2);
        running_2 = total0 + runs_before(_620 + 0u, runs_level0, runs_level1);
        float _748 = value0.x;
        float _749 = running_2 + _748;
        value0.x = _749;
        running_2 = _749;
        float _753 = value0.y;
        float _754 = running_2 + _753;
        value0.y = _754;
        running_2 = _754;
        float _758 = value0.z;
        float _759 = running_2 + _758;
        value0.z = _759;
        running_2 = _759;
        float _763 = value0.w;
        float _764 = running_2 + _763;
        value0.w = _764;
        running_2 = _764;
        store(_615, _655, finish(_615, _655, value0), buffer1);
        running_3 = total0 + runs_before(_620 + 8u, runs_level0, runs_level1);
        float _777 = value1.x;
        float _778 = running_3 + _777;
        value1.x = _778;
        running_3 = _778;
        float _782 = value1.y;
        float _783 = running_3 + _782;
        value1.y = _783;
        running_3 = _783;
        float _787 = value1.z;
        float _788 = running_3 + _787;
        value1.z = _788;
        running_3 = _788;
        float _792 = value1.w;
        float _793 = running_3 + _792;
        value1.w = _793;
        running_3 = _793;
        store(_615, _657, finish(_615, _657, value1), buffer1);
        running = total0 + runs_before(_620 + 16u, runs_level0, runs_level1);
        float _806 = value2.x;
        float _807 = running + _806;
        value2.x = _807;
        running = _807;
        float _811 = value2.y;
        float _812 = running + _811;
        value2.y = _812;
        running = _812;
        float _816 = value2.z;
        float _817 = running + _816;
        value2.z = _817;
        running = _817;
        float _821 = value2.w;
        float _822 = running + _821;
        value2.w = _822;
        running = _822;
        store(_615, _659, finish(_615, _659, value2), buffer1);
        running_1 = total0 + runs_before(_620 + 24u, runs_level0, runs_level1);
        float _835 = value3.x;
        float _836 = running_1 + _835;
        value3.x = _836;
        running_1 = _836;
        float _840 = value3.y;
        float _841 = running_1 + _840;
        value3.y = _841;
        running_1 = _841;
        float _845 = value3.z;
        float _846 = running_1 + _845;
        value3.z = _846;
        running_1 = _846;
        float _850 = value3.w;
        float _851 = running_1 + _850;
        value3.w = _851;
        running_1 = _851;
        store(_615, _661, finish(_615, _661, value3), buffer1);
        total0 += runs_total(naga_div(thread0, 8u), runs_level2);
        _step++;
        continue;
    }
}

kernel void main0(const device _36& buffer0 [[buffer(0)]], device _42& buffer1 [[buffer(1)]], const device _33& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float runs_level0[1088];
    threadgroup float runs_level1[68];
    threadgroup float runs_level2[34];
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, runs_level0, runs_level1, runs_level2, buffer2, buffer0, unknown_zero, buffer1);
}
