// Generated from kernels/wgsl/scan.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 256
// WGSL digest: 68f8c4dd01a889f23698e18d7e246db7a8e71d4234ffe2c61ac560829fc2836a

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
    int4 _82 = source_operand0(min(any_row, 16u), min(any_column, 8u), buffer0);
    return int4(source_lane(_82.x), source_lane(_82.y), source_lane(_82.z), source_lane(_82.w));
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
    bool _122 = false;
    if (row < 20u)
    {
        _122 = column < 9u;
    }
    else
    {
        _122 = false;
    }
    if (_122)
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
    uint _197 = ((0u - group) * 256u) + naga_div(thread0, 1u);
    uint _199 = naga_mod(_197, 5u) * 4u;
    uint _200 = naga_div(_197, 5u);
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
        uint _237 = (((_200 * 3u) + _step) * 4u) + (naga_mod(thread0, 1u) * 4u);
        uint _238 = _237 + 0u;
        value0 = source(_199, _238, buffer0);
        uint _240 = _237 + 1u;
        value1 = source(_199, _240, buffer0);
        uint _242 = _237 + 2u;
        value2 = source(_199, _242, buffer0);
        uint _244 = _237 + 3u;
        value3 = source(_199, _244, buffer0);
        int _250 = value0.x;
        value0.x = total0;
        total0 += _250;
        int _256 = value0.y;
        value0.y = total1;
        total1 += _256;
        int _262 = value0.z;
        value0.z = total2;
        total2 += _262;
        int _268 = value0.w;
        value0.w = total3;
        total3 += _268;
        store(_199, _238, finish(_199, _238, value0), buffer1);
        int _279 = value1.x;
        value1.x = total0;
        total0 += _279;
        int _285 = value1.y;
        value1.y = total1;
        total1 += _285;
        int _291 = value1.z;
        value1.z = total2;
        total2 += _291;
        int _297 = value1.w;
        value1.w = total3;
        total3 += _297;
        store(_199, _240, finish(_199, _240, value1), buffer1);
        int _308 = value2.x;
        value2.x = total0;
        total0 += _308;
        int _314 = value2.y;
        value2.y = total1;
        total1 += _314;
        int _320 = value2.z;
        value2.z = total2;
        total2 += _320;
        int _326 = value2.w;
        value2.w = total3;
        total3 += _326;
        store(_199, _242, finish(_199, _242, value2), buffer1);
        int _337 = value3.x;
        value3.x = total0;
        total0 += _337;
        int _343 = value3.y;
        value3.y = total1;
        total1 += _343;
        int _349 = value3.z;
        value3.z = total2;
        total2 += _349;
        int _355 = value3.w;
        value3.w = total3;
        total3 += _355;
        store(_199, _244, finish(_199, _244, value3), buffer1);
        _step++;
        continue;
    }
}

kernel void main0(const device _20& buffer0 [[buffer(0)]], device _23& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
