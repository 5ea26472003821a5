// Generated from kernels/wgsl/suppress.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 32
// WGSL digest: c1de33994ed8e9328b435f7384126c06007d0d21ad555629822b0bccf7d383d1

#pragma clang diagnostic ignored "-Wmissing-prototypes"
#pragma clang diagnostic ignored "-Wunused-variable"

#include <metal_stdlib>
#include <simd/simd.h>
#include <metal_atomic>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _29
{
    float4 _m0[1];
};

struct _32
{
    int _m0[1];
};

struct _35
{
    uint _m0[1];
};

struct _38
{
    int _m0[1];
};

struct _41
{
    int _m0[1];
};

struct _44
{
    int _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint threshold_address(uint index)
{
    return 0u;
}

static inline __attribute__((always_inline))
float threshold_fetch(uint index)
{
    return 0.20000000298023223876953125;
}

static inline __attribute__((always_inline))
float threshold(uint index)
{
    return threshold_fetch(index);
}

static inline __attribute__((always_inline))
uint candidates_address(uint row)
{
    return 0u + (row * 1u);
}

static inline __attribute__((always_inline))
int candidates_fetch(uint row, const device _32& buffer2)
{
    return buffer2._m0[candidates_address(row)];
}

static inline __attribute__((always_inline))
int candidates(uint row, const device _32& buffer2)
{
    return candidates_fetch(row, buffer2);
}

static inline __attribute__((always_inline))
uint first_address(uint index)
{
    return 0u + (index * 1u);
}

static inline __attribute__((always_inline))
uint first_fetch(uint index, const device _35& buffer3)
{
    return buffer3._m0[first_address(index)];
}

static inline __attribute__((always_inline))
uint first(uint index, const device _35& buffer3)
{
    return first_fetch(index, buffer3);
}

static inline __attribute__((always_inline))
uint order_address(uint row, uint column)
{
    return (0u + (row * 100u)) + (column * 1u);
}

static inline __attribute__((always_inline))
int order_fetch(uint row, uint column, const device _41& buffer1)
{
    return buffer1._m0[order_address(row, column)];
}

static inline __attribute__((always_inline))
int order(uint row, uint column, const device _41& buffer1)
{
    return order_fetch(row, column, buffer1);
}

static inline __attribute__((always_inline))
uint boxes_address(uint image, uint box, uint corner)
{
    return (0u + (box * 1u)) + (naga_div(corner, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 boxes_fetch(uint image, uint box, uint corner, const device _29& buffer0)
{
    return buffer0._m0[boxes_address(image, box, corner)];
}

static inline __attribute__((always_inline))
float4 boxes(uint image, uint box, uint corner, const device _29& buffer0)
{
    return boxes_fetch(image, box, corner, buffer0);
}

static inline __attribute__((always_inline))
float4 corners(uint image, int number, const device _29& buffer0)
{
    float4 _102 = boxes(image, uint(number), 0u, buffer0);
    return float4(fast::min(_102.xy, _102.zw), fast::max(_102.xy, _102.zw));
}

static inline __attribute__((always_inline))
float area(float4 box)
{
    return (box.z - box.x) * (box.w - box.y);
}

static inline __attribute__((always_inline))
uint magnitude_bits(float x)
{
    return as_type<uint>(x) & 2147483647u;
}

static inline __attribute__((always_inline))
float divide_exactly(float a, float b)
{
    uint2 _152 = uint2(magnitude_bits(a), magnitude_bits(b));
    uint2 _154 = (_152 & uint2(8388607u)) | uint2(8388608u);
    uint _158 = uint(_154.x < _154.y);
    uint _160 = _154.x << _158;
    uint3 _169 = uint3(_152 >> uint2(23u), (((_152.x >> 23u) - (_152.y >> 23u)) - _158) + 127u);
    float _172 = 1.0 / float(_154.y);
    uint _179 = uint(fast::clamp((float(_160) * _172) * 8388608.0, 0.0, 4294967040.0));
    int _184 = int((_160 << 23u) - (_179 * _154.y));
    int _191 = int(fast::clamp(rint(float(_184) * _172), -2147483648.0, 2147483520.0));
    int _196 = 2 * (_184 - (_191 * int(_154.y)));
    return all((_169 - uint3(1u)) < uint3(254u)) ? as_type<float>(((as_type<uint>(a) ^ as_type<uint>(b)) & 2147483648u) | (((_169.z - 1u) << 23u) + uint(((int(_179) + _191) + int(_196 > int(_154.y))) - int(_196 < (-int(_154.y)))))) : (a / b);
}

static inline __attribute__((always_inline))
bool is_nan(float x)
{
    return magnitude_bits(x) > 2139095040u;
}

static inline __attribute__((always_inline))
bool overlap(float4 a, float4 b, float allowed)
{
    bool _244 = false;
    float4 _254 = float4(fast::max(a.xy, b.xy), fast::min(a.zw, b.zw));
    if (!all(_254.xy < _254.zw))
    {
        return false;
    }
    float _269 = divide_exactly(area(_254), (area(a) + area(b)) - area(_254));
    if (!is_nan(_269))
    {
        _244 = _269 > allowed;
    }
    else
    {
        _244 = false;
    }
    return _244;
}

static inline __attribute__((always_inline))
void run(uint row, uint thread0, uint layer, uint layers, threadgroup uint (&winners)[32], threadgroup float4 (&contenders)[32], const device _29& buffer0, const device _32& buffer2, const device _35& buffer3, device _38& buffer5, const device _41& buffer1, device _44& buffer4)
{
    bool _411 = false;
    uint place = 0u;
    bool alive = false;
    uint count = 0u;
    bool _413 = false;
    bool _409 = false;
    bool _403 = false;
    bool _397 = false;
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    uint2 loop_bound_2 = uint2(4294967295u);
    uint _416 = naga_div(row, 2u);
    uint _417 = row * 40u;
    float _418 = threshold(0u);
    uint _423 = min(uint(candidates(row, buffer2)), (first(0u, buffer3) + 25568u));
    if (first(0u, buffer3) > 0u)
    {
        count = uint(buffer5._m0[row]);
    }
    uint _431 = first(0u, buffer3);
    uint chunk = _431;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (chunk < _423)
        {
            _397 = count < 40u;
        }
        else
        {
            _397 = false;
        }
        if (!_397)
        {
            break;
        }
        int _467 = order(row, min((chunk + thread0), (_423 - 1u)), buffer1);
        float4 _468 = corners(_416, _467, buffer0);
        alive = (chunk + thread0) < _423;
        uint at = 0u;
        for (;;)
        {
            if (all(uint2(0u) == loop_bound_1))
            {
                break;
            }
            loop_bound_1 -= uint2(uint(loop_bound_1.y == 0u), 1u);
            if (at < count)
            {
                _403 = alive;
            }
            else
            {
                _403 = false;
            }
            if (!_403)
            {
                break;
            }
            alive = alive && (!overlap(_468, corners(_416, buffer4._m0[_417 + min((at + 0u), (count - 1u))], buffer0), _418));
            alive = alive && (!overlap(_468, corners(_416, buffer4._m0[_417 + min((at + 1u), (count - 1u))], buffer0), _418));
            alive = alive && (!overlap(_468, corners(_416, buffer4._m0[_417 + min((at + 2u), (count - 1u))], buffer0), _418));
            alive = alive && (!overlap(_468, corners(_416, buffer4._m0[_417 + min((at + 3u), (count - 1u))], buffer0), _418));
            alive = alive && (!overlap(_468, corners(_416, buffer4._m0[_417 + min((at + 4u), (count - 1u))], buffer0), _418));
            alive = alive && (!overlap(_468, corners(_416, buffer4._m0[_417 + min((at + 5u), (count - 1u))], buffer0), _418));
            alive = alive && (!overlap(_468, corners(_416, buffer4._m0[_417 + min((at + 6u), (count - 1u))], buffer0), _418));
            alive = alive && (!overlap(_468, corners(_416, buffer4._m0[_417 + min((at + 7u), (count - 1u))], buffer0), _418));
            at += 8u;
            continue;
        }
        contenders[min(thread0, 31u)] = _468;
        atomic_store_explicit((threadgroup atomic_uint*)&winners[min(thread0, 31u)], 32u, memory_order_relaxed);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        place = 40u;
        uint _round = 0u;
        for (;;)
        {
            if (all(uint2(0u) == loop_bound_2))
            {
                break;
            }
            loop_bound_2 -= uint2(uint(loop_bound_2.y == 0u), 1u);
            if (_round < 32u)
            {
                _409 = count < 40u;
            }
            else
            {
                _409 = false;
            }
            if (!_409)
            {
                break;
            }
            if (alive)
            {
                uint _644 = atomic_fetch_min_explicit((threadgroup atomic_uint*)&winners[min(_round, 31u)], thread0, memory_order_relaxed);
            }
            threadgroup_barrier(mem_flags::mem_threadgroup);
            uint _650 = atomic_load_explicit((threadgroup atomic_uint*)&winners[min(_round, 31u)], memory_order_relaxed);
            if (_650 == 32u)
            {
                break;
            }
            if (_650 == thread0)
            {
                place = count;
            }
            if (alive)
            {
                _411 = _650 != thread0;
            }
            else
            {
                _411 = false;
            }
            if (_411)
            {
                _413 = !overlap(_468, contenders[min(_650, 31u)], _418);
            }
            else
            {
                _413 = false;
            }
            alive = _413;
            count++;
            _round++;
            continue;
        }
        if (place < 40u)
        {
            buffer4._m0[_417 + place] = _467;
        }
        threadgroup_barrier(mem_flags::mem_device);
        chunk += 32u;
        continue;
    }
    if (thread0 == 0u)
    {
        buffer5._m0[row] = int(count);
        return;
    }
    else
    {
        return;
    }
}

kernel void main0(const device _29& buffer0 [[buffer(0)]], const device _41& buffer1 [[buffer(1)]], const device _32& buffer2 [[buffer(2)]], const device _35& buffer3 [[buffer(3)]], device _44& buffer4 [[buffer(4)]], device _38& buffer5 [[buffer(5)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup uint winners[32];
    threadgroup float4 contenders[32];
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, winners, contenders, buffer0, buffer2, buffer3, buffer5, buffer1, buffer4);
}
