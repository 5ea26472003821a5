// Generated from kernels/wgsl/suppress.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 32
// WGSL digest: 57773e07fa0d543ee87c9586bdc5b90145756801f40cb8adb2a7be8faf381b45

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
    float4 _99 = boxes(image, uint(number), 0u, buffer0);
    return float4(fast::min(_99.xy, _99.zw), fast::max(_99.xy, _99.zw));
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
    uint2 _149 = uint2(magnitude_bits(a), magnitude_bits(b));
    uint2 _151 = (_149 & uint2(8388607u)) | uint2(8388608u);
    uint _155 = uint(_151.x < _151.y);
    uint _157 = _151.x << _155;
    uint3 _166 = uint3(_149 >> uint2(23u), (((_149.x >> 23u) - (_149.y >> 23u)) - _155) + 127u);
    float _169 = 1.0 / float(_151.y);
    uint _176 = uint(fast::clamp((float(_157) * _169) * 8388608.0, 0.0, 4294967040.0));
    int _181 = int((_157 << 23u) - (_176 * _151.y));
    int _188 = int(fast::clamp(rint(float(_181) * _169), -2147483648.0, 2147483520.0));
    int _193 = 2 * (_181 - (_188 * int(_151.y)));
    return all((_166 - uint3(1u)) < uint3(254u)) ? as_type<float>(((as_type<uint>(a) ^ as_type<uint>(b)) & 2147483648u) | (((_166.z - 1u) << 23u) + uint(((int(_176) + _188) + int(_193 > int(_151.y))) - int(_193 < (-int(_151.y)))))) : (a / b);
}

static inline __attribute__((always_inline))
bool is_nan(float x)
{
    return magnitude_bits(x) > 2139095040u;
}

static inline __attribute__((always_inline))
bool overlap(float4 a, float4 b, float allowed)
{
    bool _241 = false;
    float4 _251 = float4(fast::max(a.xy, b.xy), fast::min(a.zw, b.zw));
    if (!all(_251.xy < _251.zw))
    {
        return false;
    }
    float _266 = divide_exactly(area(_251), (area(a) + area(b)) - area(_251));
    if (!is_nan(_266))
    {
        _241 = _266 > allowed;
    }
    else
    {
        _241 = false;
    }
    return _241;
}

static inline __attribute__((always_inline))
void run(uint row, uint thread0, uint layer, uint layers, threadgroup uint (&winners)[32], threadgroup float4 (&contenders)[32], const device _29& buffer0, const device _32& buffer2, const device _35& buffer3, device _38& buffer5, const device _41& buffer1, device _44& buffer4)
{
    bool _408 = false;
    uint place = 0u;
    bool alive = false;
    uint count = 0u;
    bool _410 = false;
    bool _406 = false;
    bool _400 = false;
    bool _394 = false;
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    uint2 loop_bound_2 = uint2(4294967295u);
    uint _413 = naga_div(row, 2u);
    uint _414 = row * 40u;
    float _415 = threshold(0u);
    uint _420 = min(uint(candidates(row, buffer2)), (first(0u, buffer3) + 25568u));
    if (first(0u, buffer3) > 0u)
    {
        count = uint(buffer5._m0[row]);
    }
    uint _428 = first(0u, buffer3);
    uint chunk = _428;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (chunk < _420)
        {
            _394 = count < 40u;
        }
        else
        {
            _394 = false;
        }
        if (!_394)
        {
            break;
        }
        int _464 = order(row, min((chunk + thread0), (_420 - 1u)), buffer1);
        float4 _465 = corners(_413, _464, buffer0);
        alive = (chunk + thread0) < _420;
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
                _400 = alive;
            }
            else
            {
                _400 = false;
            }
            if (!_400)
            {
                break;
            }
            alive = alive && (!overlap(_465, corners(_413, buffer4._m0[_414 + min((at + 0u), (count - 1u))], buffer0), _415));
            alive = alive && (!overlap(_465, corners(_413, buffer4._m0[_414 + min((at + 1u), (count - 1u))], buffer0), _415));
            alive = alive && (!overlap(_465, corners(_413, buffer4._m0[_414 + min((at + 2u), (count - 1u))], buffer0), _415));
            alive = alive && (!overlap(_465, corners(_413, buffer4._m0[_414 + min((at + 3u), (count - 1u))], buffer0), _415));
            alive = alive && (!overlap(_465, corners(_413, buffer4._m0[_414 + min((at + 4u), (count - 1u))], buffer0), _415));
            alive = alive && (!overlap(_465, corners(_413, buffer4._m0[_414 + min((at + 5u), (count - 1u))], buffer0), _415));
            alive = alive && (!overlap(_465, corners(_413, buffer4._m0[_414 + min((at + 6u), (count - 1u))], buffer0), _415));
            alive = alive && (!overlap(_465, corners(_413, buffer4._m0[_414 + min((at + 7u), (count - 1u))], buffer0), _415));
            at += 8u;
            continue;
        }
        contenders[min(thread0, 31u)] = _465;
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
                _406 = count < 40u;
            }
            else
            {
                _406 = false;
            }
            if (!_406)
            {
                break;
            }
            if (alive)
            {
                uint _641 = atomic_fetch_min_explicit((threadgroup atomic_uint*)&winners[min(_round, 31u)], thread0, memory_order_relaxed);
            }
            threadgroup_barrier(mem_flags::mem_threadgroup);
            uint _647 = atomic_load_explicit((threadgroup atomic_uint*)&winners[min(_round, 31u)], memory_order_relaxed);
            if (_647 == 32u)
            {
                break;
            }
            if (_647 == thread0)
            {
                place = count;
            }
            if (alive)
            {
                _408 = _647 != thread0;
            }
            else
            {
                _408 = false;
            }
            if (_408)
            {
                _410 = !overlap(_465, contenders[min(_647, 31u)], _415);
            }
            else
            {
                _410 = false;
            }
            alive = _410;
            count++;
            _round++;
            continue;
        }
        if (place < 40u)
        {
            buffer4._m0[_414 + place] = _464;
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
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, winners, contenders, buffer0, buffer2, buffer3, buffer5, buffer1, buffer4);
}
