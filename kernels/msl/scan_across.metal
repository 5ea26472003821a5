// Generated from kernels/wgsl/scan.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 256
// WGSL digest: 640a24746fd9e7b734920ce1972d0fc9e8eb138c83f7cbcfacbecb9387273d8b

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _20
{
    int4 _m0[1];
};

struct _23
{
    int4 _m0[1];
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
    return (0u + (naga_div(row, 4u) * 1u)) + (column * 5u);
}

static inline __attribute__((always_inline))
int4 source_operand0_fetch(uint row, uint column, const device _20& buffer0)
{
    return buffer0._m0[source_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
int4 source_operand0(uint row, uint column, const device _20& buffer0)
{
    return source_operand0_fetch(row, column, buffer0);
}

static inline __attribute__((always_inline))
int source_lane(int source_operand0_value)
{
    return source_operand0_value;
}

static inline __attribute__((always_inline))
int4 source(uint any_row, uint any_column, const device _20& buffer0)
{
    int4 _85 = source_operand0(min(any_row, 16u), min(any_column, 8u), buffer0);
    return int4(source_lane(_85.x), source_lane(_85.y), source_lane(_85.z), source_lane(_85.w));
}

static inline __attribute__((always_inline))
int finish_lane(int carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
int4 finish(uint any_row, uint any_column, int4 carried0)
{
    return int4(finish_lane(carried0.x), finish_lane(carried0.y), finish_lane(carried0.z), finish_lane(carried0.w));
}

static inline __attribute__((always_inline))
uint store_address(uint row, uint column)
{
    return (0u + (naga_div(row, 4u) * 1u)) + (column * 5u);
}

static inline __attribute__((always_inline))
void store_at(uint at, int4 value, device _23& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint column, int4 value, device _23& buffer1)
{
    bool _125 = false;
    if (row < 20u)
    {
        _125 = column < 9u;
    }
    else
    {
        _125 = false;
    }
    if (_125)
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
void run(uint group, uint thread0, uint layer, uint layers, const device _20& buffer0, device _23& buffer1)
{
    int4 value1 = int4(0);
    int total3 = 0;
    int total0 = 0;
    int4 value2 = int4(0);
    uint _step = 0u;
    int total1 = 0;
    int4 value3 = int4(0);
    int4 value0 = int4(0);
    int total2 = 0;
    uint2 loop_bound = uint2(4294967295u);
    uint _200 = ((0u - group) * 256u) + naga_div(thread0, 1u);
    uint _202 = naga_mod(_200, 5u) * 4u;
    uint _203 = naga_div(_200, 5u);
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
        uint _240 = (((_203 * 3u) + _step) * 4u) + (naga_mod(thread0, 1u) * 4u);
        uint _241 = _240 + 0u;
        value0 = source(_202, _241, buffer0);
        uint _243 = _240 + 1u;
        value1 = source(_202, _243, buffer0);
        uint _245 = _240 + 2u;
        value2 = source(_202, _245, buffer0);
        uint _247 = _240 + 3u;
        value3 = source(_202, _247, buffer0);
        int _253 = value0.x;
        value0.x = total0;
        total0 += _253;
        int _259 = value0.y;
        value0.y = total1;
        total1 += _259;
        int _265 = value0.z;
        value0.z = total2;
        total2 += _265;
        int _271 = value0.w;
        value0.w = total3;
        total3 += _271;
        store(_202, _241, finish(_202, _241, value0), buffer1);
        int _282 = value1.x;
        value1.x = total0;
        total0 += _282;
        int _288 = value1.y;
        value1.y = total1;
        total1 += _288;
        int _294 = value1.z;
        value1.z = total2;
        total2 += _294;
        int _300 = value1.w;
        value1.w = total3;
        total3 += _300;
        store(_202, _243, finish(_202, _243, value1), buffer1);
        int _311 = value2.x;
        value2.x = total0;
        total0 += _311;
        int _317 = value2.y;
        value2.y = total1;
        total1 += _317;
        int _323 = value2.z;
        value2.z = total2;
        total2 += _323;
        int _329 = value2.w;
        value2.w = total3;
        total3 += _329;
        store(_202, _245, finish(_202, _245, value2), buffer1);
        int _340 = value3.x;
        value3.x = total0;
        total0 += _340;
        int _346 = value3.y;
        value3.y = total1;
        total1 += _346;
        int _352 = value3.z;
        value3.z = total2;
        total2 += _352;
        int _358 = value3.w;
        value3.w = total3;
        total3 += _358;
        store(_202, _247, finish(_202, _247, value3), buffer1);
        _step++;
        continue;
    }
}

kernel void main0(const device _20& buffer0 [[buffer(0)]], device _23& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
