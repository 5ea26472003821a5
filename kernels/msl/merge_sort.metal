// Generated from kernels/wgsl/merge_sort.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: c09cc36d2c9645083fab79bbbb53c43927232107176df6d13606278cb6b66123

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _27
{
    float _m0[1];
};

struct _30
{
    uint2 _m0[1];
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
uint key_address(uint row, uint column)
{
    return (0u + (row * 50u)) + (column * 1u);
}

static inline __attribute__((always_inline))
float key_fetch(uint row, uint column, const device _27& buffer1)
{
    return buffer1._m0[key_address(row, column)];
}

static inline __attribute__((always_inline))
float key(uint row, uint column, const device _27& buffer1)
{
    return key_fetch(row, column, buffer1);
}

static inline __attribute__((always_inline))
uint float_ordinal(uint bits, uint infinite, uint _sign)
{
    uint _97 = bits & (_sign - 1u);
    return (_97 > infinite) ? ((2u * _sign) - 1u) : ((bits >= _sign) ? (_sign - _97) : (_sign + _97));
}

static inline __attribute__((always_inline))
uint advance(uint slot, uint mine, uint run, uint _step, threadgroup uint (&ordinals)[128])
{
    uint _46 = min(slot, 127u);
    return (((slot & run) == 0u) ? (ordinals[_46] <= mine) : (ordinals[_46] < mine)) ? _step : 0u;
}

static inline __attribute__((always_inline))
uint payload_address(uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
int payload_fetch(uint row, uint column)
{
    return int(payload_address(row, column));
}

static inline __attribute__((always_inline))
int payload(uint row, uint column)
{
    return payload_fetch(row, column);
}

static inline __attribute__((always_inline))
uint2 widen(int x)
{
    return uint2(int2(x, x >> int(31u)));
}

static inline __attribute__((always_inline))
uint2 finish_lane(int carried0)
{
    return widen(carried0);
}

static inline __attribute__((always_inline))
uint2 finish(uint any_row, uint any_column, int carried0)
{
    return finish_lane(carried0);
}

static inline __attribute__((always_inline))
uint store_address(uint row, uint column)
{
    return (0u + (row * 50u)) + (column * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, uint2 value, device _30& buffer0)
{
    buffer0._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint column, uint2 value, device _30& buffer0)
{
    bool _157 = false;
    if (row < 3u)
    {
        _157 = column < 50u;
    }
    else
    {
        _157 = false;
    }
    if (_157)
    {
        store_at(store_address(row, column), value, buffer0);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void place(uint row, uint column, float element, int carried, device _30& buffer0)
{
    store(row, column, finish(row, column, carried), buffer0);
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, threadgroup uint (&ordinals)[128], threadgroup uint (&columns)[128], const device _27& buffer1, device _30& buffer0)
{
    float element = 0.0;
    uint at0 = 0u;
    uint run_1 = 1u;
    int carried = 0;
    uint mine0 = 0u;
    bool _242 = false;
    uint origin0 = 0u;
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    uint _251 = thread0 + 0u;
    uint _254 = (group * 2u) + naga_div(_251, 64u);
    uint _255 = naga_mod(_251, 64u);
    ordinals[min(_251, 127u)] = (_255 < 50u) ? (~float_ordinal(as_type<uint>(key(min(_254, 2u), min(_255, 49u), buffer1)), 2139095040u, 2147483648u)) : 4294967295u;
    columns[min(_251, 127u)] = _255;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(run_1 < 64u))
        {
            break;
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        mine0 = ordinals[min(_251, 127u)];
        origin0 = columns[min(_251, 127u)];
        uint _305 = (_251 ^ run_1) & (~(run_1 - 1u));
        at0 = _305;
        uint _307 = naga_div(run_1, 2u);
        uint _step = _307;
        for (;;)
        {
            if (all(uint2(0u) == loop_bound_1))
            {
                break;
            }
            loop_bound_1 -= uint2(uint(loop_bound_1.y == 0u), 1u);
            if (!(_step > 0u))
            {
                break;
            }
            at0 += advance((at0 + _step) - 1u, mine0, run_1, _step, ordinals);
            _step = naga_div(_step, 2u);
            continue;
        }
        at0 += ((advance(at0, mine0, run_1, 1u, ordinals) + (_251 & (~run_1))) - _305);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        ordinals[min(at0, 127u)] = mine0;
        columns[min(at0, 127u)] = origin0;
        run_1 *= 2u;
        continue;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    if (_254 < 3u)
    {
        _242 = _255 < 50u;
    }
    else
    {
        _242 = false;
    }
    if (_242)
    {
        uint _371 = min(_251, 127u);
        element = key(_254, columns[_371], buffer1);
        carried = payload(_254, columns[_371]);
        place(_254, _255, element, carried, buffer0);
        return;
    }
    else
    {
        return;
    }
}

kernel void main0(device _30& buffer0 [[buffer(0)]], const device _27& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup uint ordinals[128];
    threadgroup uint columns[128];
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, ordinals, columns, buffer1, buffer0);
}
