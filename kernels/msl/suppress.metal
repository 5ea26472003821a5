// Generated from kernels/wgsl/suppress.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 32
// WGSL digest: 08f5454ea3dec00af8c47da00dd37c98aed2842f06f311dc2d89d2f660b9eb82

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

struct _35
{
    int _m0[1];
};

struct _38
{
    uint _m0[1];
};

struct _41
{
    int _m0[1];
};

struct _44
{
    int _m0[1];
};

struct _47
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
int candidates_fetch(uint row, const device _35& buffer2)
{
    return buffer2._m0[candidates_address(row)];
}

static inline __attribute__((always_inline))
int candidates(uint row, const device _35& buffer2)
{
    return candidates_fetch(row, buffer2);
}

static inline __attribute__((always_inline))
uint first_address(uint index)
{
    return 0u + (index * 1u);
}

static inline __attribute__((always_inline))
uint first_fetch(uint index, const device _38& buffer3)
{
    return buffer3._m0[first_address(index)];
}

static inline __attribute__((always_inline))
uint first(uint index, const device _38& buffer3)
{
    return first_fetch(index, buffer3);
}

static inline __attribute__((always_inline))
uint order_address(uint row, uint column)
{
    return (0u + (row * 100u)) + (column * 1u);
}

static inline __attribute__((always_inline))
int order_fetch(uint row, uint column, const device _44& buffer1)
{
    return buffer1._m0[order_address(row, column)];
}

static inline __attribute__((always_inline))
int order(uint row, uint column, const device _44& buffer1)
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
float opaque(float x, uint place, thread uint& unknown_zero)
{
    return as_type<float>(as_type<uint>(x) ^ (unknown_zero << place));
}

static inline __attribute__((always_inline))
float quotient(float a, float b, thread uint& unknown_zero)
{
    bool _153 = (magnitude_bits(b) - 2122317824u) < 16777216u;
    float2 _159 = float2(opaque(a * 0.25, 2u, unknown_zero), as_type<float>(as_type<uint>(b) - 16777216u));
    return (_153 ? _159.x : a) / (_153 ? _159.y : b);
}

static inline __attribute__((always_inline))
float divide_exactly(float a, float b, thread uint& unknown_zero)
{
    uint2 _186 = uint2(magnitude_bits(a), magnitude_bits(b));
    uint2 _188 = (_186 & uint2(8388607u)) | uint2(8388608u);
    uint _192 = uint(_188.x < _188.y);
    uint _194 = _188.x << _192;
    uint3 _203 = uint3(_186 >> uint2(23u), (((_186.x >> 23u) - (_186.y >> 23u)) - _192) + 127u);
    float _206 = 1.0 / float(_188.y);
    uint _213 = uint(fast::clamp((float(_194) * _206) * 8388608.0, 0.0, 4294967040.0));
    int _218 = int((_194 << 23u) - (_213 * _188.y));
    int _225 = int(fast::clamp(rint(float(_218) * _206), -2147483648.0, 2147483520.0));
    int _230 = 2 * (_218 - (_225 * int(_188.y)));
    return all((_203 - uint3(1u)) < uint3(254u)) ? as_type<float>(((as_type<uint>(a) ^ as_type<uint>(b)) & 2147483648u) | (((_203.z - 1u) << 23u) + uint(((int(_213) + _225) + int(_230 > int(_188.y))) - int(_230 < (-int(_188.y)))))) : quotient(a, b, unknown_zero);
}

static inline __attribute__((always_inline))
bool is_nan(float x)
{
    return magnitude_bits(x) > 2139095040u;
}

static inline __attribute__((always_inline))
bool overlap(float4 a, float4 b, float allowed, thread uint& unknown_zero)
{
    bool _278 = false;
    float4 _288 = float4(fast::max(a.xy, b.xy), fast::min(a.zw, b.zw));
    if (!all(_288.xy < _288.zw))
    {
        return false;
    }
    float _303 = divide_exactly(area(_288), (area(a) + area(b)) - area(_288), unknown_zero);
    if (!is_nan(_303))
    {
        _278 = _303 > allowed;
    }
    else
    {
        _278 = false;
    }
    return _278;
}

static inline __attribute__((always_inline))
void run(uint row, uint thread0, uint layer, uint layers, threadgroup uint (&winners)[32], threadgroup float4 (&contenders)[32], const device _29& buffer0, thread uint& unknown_zero, const device _35& buffer2, const device _38& buffer3, device _41& buffer5, const device _44& buffer1, device _47& buffer4)
{
    bool _444 = false;
    uint place = 0u;
    bool alive = false;
    uint count = 0u;
    bool _446 = false;
    bool _442 = false;
    bool _436 = false;
    bool _430 = false;
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    uint2 loop_bound_2 = uint2(4294967295u);
    uint _449 = naga_div(row, 2u);
    uint _450 = row * 40u;
    float _451 = threshold(0u);
    uint _456 = min(uint(candidates(row, buffer2)), (first(0u, buffer3) + 25568u));
    if (first(0u, buffer3) > 0u)
    {
        count = uint(buffer5._m0[row]);
    }
    uint _464 = first(0u, buffer3);
    uint chunk = _464;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (chunk < _456)
        {
            _430 = count < 40u;
        }
        else
        {
            _430 = false;
        }
        if (!_430)
        {
            break;
        }
        int _500 = order(row, min((chunk + thread0), (_456 - 1u)), buffer1);
        float4 _501 = corners(_449, _500, buffer0);
        alive = (chunk + thread0) < _456;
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
                _436 = alive;
            }
            else
            {
                _436 = false;
            }
            if (!_436)
            {
                break;
            }
            alive = alive && (!overlap(_501, corners(_449, buffer4._m0[_450 + min((at + 0u), (count - 1u))], buffer0), _451, unknown_zero));
            alive = alive && (!overlap(_501, corners(_449, buffer4._m0[_450 + min((at + 1u), (count - 1u))], buffer0), _451, unknown_zero));
            alive = alive && (!overlap(_501, corners(_449, buffer4._m0[_450 + min((at + 2u), (count - 1u))], buffer0), _451, unknown_zero));
            alive = alive && (!overlap(_501, corners(_449, buffer4._m0[_450 + min((at + 3u), (count - 1u))], buffer0), _451, unknown_zero));
            alive = alive && (!overlap(_501, corners(_449, buffer4._m0[_450 + min((at + 4u), (count - 1u))], buffer0), _451, unknown_zero));
            alive = alive && (!overlap(_501, corners(_449, buffer4._m0[_450 + min((at + 5u), (count - 1u))], buffer0), _451, unknown_zero));
            alive = alive && (!overlap(_501, corners(_449, buffer4._m0[_450 + min((at + 6u), (count - 1u))], buffer0), _451, unknown_zero));
            alive = alive && (!overlap(_501, corners(_449, buffer4._m0[_450 + min((at + 7u), (count - 1u))], buffer0), _451, unknown_zero));
            at += 8u;
            continue;
        }
        contenders[min(thread0, 31u)] = _501;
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
                _442 = count < 40u;
            }
            else
            {
                _442 = false;
            }
            if (!_442)
            {
                break;
            }
            if (alive)
            {
                uint _677 = atomic_fetch_min_explicit((threadgroup atomic_uint*)&winners[min(_round, 31u)], thread0, memory_order_relaxed);
            }
            threadgroup_barrier(mem_flags::mem_threadgroup);
            uint _683 = atomic_load_explicit((threadgroup atomic_uint*)&winners[min(_round, 31u)], memory_order_relaxed);
            if (_683 == 32u)
            {
                break;
            }
            if (_683 == thread0)
            {
                place = count;
            }
            if (alive)
            {
                _444 = _683 != thread0;
            }
            else
            {
                _444 = false;
            }
            if (_444)
            {
                _446 = !overlap(_501, contenders[min(_683, 31u)], _451, unknown_zero);
            }
            else
            {
                _446 = false;
            }
            alive = _446;
            count++;
            _round++;
            continue;
        }
        if (place < 40u)
        {
            buffer4._m0[_450 + place] = _500;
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

kernel void main0(const device _29& buffer0 [[buffer(0)]], const device _44& buffer1 [[buffer(1)]], const device _35& buffer2 [[buffer(2)]], const device _38& buffer3 [[buffer(3)]], device _47& buffer4 [[buffer(4)]], device _41& buffer5 [[buffer(5)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup uint winners[32];
    threadgroup float4 contenders[32];
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, winners, contenders, buffer0, unknown_zero, buffer2, buffer3, buffer5, buffer1, buffer4);
}
