// Generated from kernels/wgsl/merge_sort.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: ea900f3028c6f5acf278a2a0ac34246ae6bef0f3699502cb70b447f794add2ab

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
    uint _m0[1];
};

struct _30
{
    uint _m0[1];
};

struct _33
{
    int _m0[1];
};

struct _36
{
    uint _m0[1];
};

struct _39
{
    uint _m0[1];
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
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
uint key_fetch(uint row, uint column, const device _27& buffer3)
{
    return buffer3._m0[key_address(row, column)];
}

static inline __attribute__((always_inline))
uint key(uint row, uint column, const device _27& buffer3)
{
    return key_fetch(row, column, buffer3);
}

static inline __attribute__((always_inline))
uint advance(uint slot, uint mine, uint run, uint _step, threadgroup uint (&ordinals)[128])
{
    uint _55 = min(slot, 127u);
    return (((slot & run) == 0u) ? (ordinals[_55] <= mine) : (ordinals[_55] < mine)) ? _step : 0u;
}

static inline __attribute__((always_inline))
uint payload_address(uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
uint payload_fetch(uint row, uint column, const device _30& buffer4)
{
    return buffer4._m0[payload_address(row, column)];
}

static inline __attribute__((always_inline))
uint payload(uint row, uint column, const device _30& buffer4)
{
    return payload_fetch(row, column, buffer4);
}

static inline __attribute__((always_inline))
uint store_kept_address(uint index)
{
    return 0u;
}

static inline __attribute__((always_inline))
void store_kept_at(uint at, int value, device _33& buffer0)
{
    buffer0._m0[at] = value;
}

static inline __attribute__((always_inline))
void store_kept(uint index, int value, device _33& buffer0)
{
    if (index < 1u)
    {
        store_kept_at(store_kept_address(index), value, buffer0);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
uint finish_lane(uint carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
uint finish(uint any_row, uint any_column, uint carried0)
{
    return finish_lane(carried0);
}

static inline __attribute__((always_inline))
uint store_address(uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, uint value, device _36& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint column, uint value, device _36& buffer1)
{
    bool _173 = false;
    if (row < 1u)
    {
        _173 = column < 100u;
    }
    else
    {
        _173 = false;
    }
    if (_173)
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
uint store_key_address(uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
void store_key_at(uint at, uint value, device _39& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store_key(uint row, uint column, uint value, device _39& buffer2)
{
    bool _222 = false;
    if (row < 1u)
    {
        _222 = column < 100u;
    }
    else
    {
        _222 = false;
    }
    if (_222)
    {
        store_key_at(store_key_address(row, column), value, buffer2);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void place(uint row, uint column, uint element, uint carried, device _36& buffer1, device _39& buffer2)
{
    store(row, column, finish(row, column, carried), buffer1);
    store_key(row, column, element, buffer2);
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, threadgroup uint (&ordinals)[128], threadgroup uint (&columns)[128], const device _27& buffer3, const device _30& buffer4, device _33& buffer0, device _36& buffer1, device _39& buffer2)
{
    bool _298 = false;
    bool _292 = false;
    uint origin0 = 0u;
    bool _280 = false;
    uint element = 0u;
    uint at0 = 0u;
    uint run_1 = 1u;
    uint carried = 0u;
    uint mine0 = 0u;
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    uint _301 = thread0 + 0u;
    uint _304 = (group * 1u) + naga_div(_301, 128u);
    uint _305 = naga_mod(_301, 128u);
    uint _308 = key(min(_304, 0u), min(_305, 99u), buffer3);
    if (_305 < 100u)
    {
        _280 = _308 != 7u;
    }
    else
    {
        _280 = false;
    }
    ordinals[min(_301, 127u)] = _280 ? ((~_308) & 15u) : 4294967295u;
    columns[min(_301, 127u)] = _305;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(run_1 < 128u))
        {
            break;
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        mine0 = ordinals[min(_301, 127u)];
        origin0 = columns[min(_301, 127u)];
        uint _359 = (_301 ^ run_1) & (~(run_1 - 1u));
        at0 = _359;
        uint _361 = naga_div(run_1, 2u);
        uint _step = _361;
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
        at0 += ((advance(at0, mine0, run_1, 1u, ordinals) + (_301 & (~run_1))) - _359);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        ordinals[min(at0, 127u)] = mine0;
        columns[min(at0, 127u)] = origin0;
        run_1 *= 2u;
        continue;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    if (_304 < 1u)
    {
        _292 = _305 < 100u;
    }
    else
    {
        _292 = false;
    }
    if (_292)
    {
        uint _425 = min(_301, 127u);
        element = key(_304, columns[_425], buffer3);
        carried = payload(_304, columns[_425], buffer4);
        if (ordinals[min(_301, 127u)] == 4294967295u)
        {
            element = 0u;
            carried = 0u;
            if (_301 == 0u)
            {
                store_kept(0u, 0, buffer0);
            }
        }
        else
        {
            if (!(_301 == 99u))
            {
                _298 = ordinals[min(min((_301 + 1u), 127u), 127u)] == 4294967295u;
            }
            else
            {
                _298 = true;
            }
            if (_298)
            {
                store_kept(0u, int(_301 + 1u), buffer0);
            }
        }
        place(_304, _305, element, carried, buffer1, buffer2);
        return;
    }
    else
    {
        return;
    }
}

kernel void main0(device _33& buffer0 [[buffer(0)]], device _36& buffer1 [[buffer(1)]], device _39& buffer2 [[buffer(2)]], const device _27& buffer3 [[buffer(3)]], const device _30& buffer4 [[buffer(4)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup uint ordinals[128];
    threadgroup uint columns[128];
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, ordinals, columns, buffer3, buffer4, buffer0, buffer1, buffer2);
}
