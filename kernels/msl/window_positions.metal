// Generated from kernels/wgsl/window.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 0b8e9705f797e79218635a65bea38c7d40765519aa5b3b6af1c9692acbb2b5c5

#pragma clang diagnostic ignored "-Wmissing-prototypes"
#pragma clang diagnostic ignored "-Wmissing-braces"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Origin
{
    uint image;
    uint at0;
};

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _22
{
    float _m0[1];
};

struct _25
{
    Wide4 _m0[1];
};

struct _28
{
    Wide4 _m0[1];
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
Origin origin_of(uint pixel)
{
    Origin origin = Origin{ 0u, 0u };
    uint rest = 0u;
    rest = pixel;
    origin.at0 = (naga_mod(rest, 7u) * 1u) - 0u;
    rest = naga_div(rest, 7u);
    origin.image = rest;
    return origin;
}

static inline __attribute__((always_inline))
float float_from_bits(uint bits)
{
    return as_type<float>(bits);
}

static inline __attribute__((always_inline))
uint source_address(uint image, uint at0, uint channel)
{
    return (0u + (at0 * 1u)) + (channel * 9u);
}

static inline __attribute__((always_inline))
float source_lane(uint image, uint at0, uint channel, const device _22& buffer0)
{
    return buffer0._m0[source_address(image, at0, channel)];
}

static inline __attribute__((always_inline))
float4 source_fetch(uint image, uint at0, uint channel, const device _22& buffer0)
{
    return float4(source_lane(image, at0, channel, buffer0), source_lane(image, at0, channel + 1u, buffer0), source_lane(image, at0, channel + 2u, buffer0), source_lane(image, at0, channel + 3u, buffer0));
}

static inline __attribute__((always_inline))
float4 source(uint image, uint at0, uint channel, const device _22& buffer0)
{
    return source_fetch(image, at0, channel, buffer0);
}

static inline __attribute__((always_inline))
uint magnitude_bits(float x)
{
    return as_type<uint>(x) & 2147483647u;
}

static inline __attribute__((always_inline))
bool is_nan(float x)
{
    return magnitude_bits(x) > 2139095040u;
}

static inline __attribute__((always_inline))
bool beats(float a, float b)
{
    bool _114 = false;
    bool _117 = false;
    if (!is_nan(b))
    {
        if (!is_nan(a))
        {
            _117 = a > b;
        }
        else
        {
            _117 = true;
        }
        _114 = _117;
    }
    else
    {
        _114 = false;
    }
    return _114;
}

static inline __attribute__((always_inline))
float keep_nan(float x, float result)
{
    return is_nan(x) ? x : result;
}

static inline __attribute__((always_inline))
float maximum(float a, float b)
{
    return keep_nan(a, keep_nan(b, fast::max(a, b)));
}

static inline __attribute__((always_inline))
float combine(float a, float b)
{
    return maximum(a, b);
}

static inline __attribute__((always_inline))
uint finish_operand0_address(uint row, uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
Wide4 finish_operand0_fetch(uint row, uint column, const device _28& buffer1)
{
    return buffer1._m0[finish_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
array<uint2, 4> unpack_wide(Wide4 a)
{
    array<uint2, 4> _261 = array<uint2, 4>({ a.front.xy, a.front.zw, a.back.xy, a.back.zw });
    return _261;
}

static inline __attribute__((always_inline))
array<uint2, 4> finish_operand0(uint row, uint column, const device _28& buffer1)
{
    return unpack_wide(finish_operand0_fetch(row, column, buffer1));
}

static inline __attribute__((always_inline))
uint2 widen(int x)
{
    return uint2(int2(x, x >> int(31u)));
}

static inline __attribute__((always_inline))
uint2 add64(uint2 a, uint2 b)
{
    return uint2(a.x + b.x, (a.y + b.y) + uint((a.x + b.x) < a.x));
}

static inline __attribute__((always_inline))
uint2 finish_lane(int carried0, uint2 finish_operand0_value)
{
    return add64(widen(carried0), finish_operand0_value);
}

static inline __attribute__((always_inline))
array<uint2, 4> finish(uint any_row, uint any_column, int4 carried0, const device _28& buffer1)
{
    array<uint2, 4> _339 = finish_operand0(min(any_row, 6u), min(any_column, 0u), buffer1);
    array<uint2, 4> _352 = array<uint2, 4>({ finish_lane(carried0.x, _339[0]), finish_lane(carried0.y, _339[1]), finish_lane(carried0.z, _339[2]), finish_lane(carried0.w, _339[3]) });
    return _352;
}

static inline __attribute__((always_inline))
uint store_address(uint row, uint column)
{
    return (0u + (row * 1u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
Wide4 pack_wide(array<uint2, 4> a)
{
    return Wide4{ uint4(a[0], a[1]), uint4(a[2], a[3]) };
}

static inline __attribute__((always_inline))
void store_at(uint at, array<uint2, 4> value, device _25& buffer2)
{
    buffer2._m0[at] = pack_wide(value);
}

static inline __attribute__((always_inline))
void store(uint row, uint column, array<uint2, 4> value, device _25& buffer2)
{
    bool _234 = false;
    if (row < 7u)
    {
        _234 = column < 4u;
    }
    else
    {
        _234 = false;
    }
    if (_234)
    {
        store_at(store_address(row, column), value, buffer2);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _22& buffer0, device _25& buffer2, const device _28& buffer1)
{
    bool _395 = false;
    bool _389 = false;
    bool _383 = false;
    uint tap0 = 0u;
    int4 position = int4(-1);
    bool _393 = false;
    bool _387 = false;
    float4 value = float4(0.0);
    uint tap = 0u;
    float4 total = float4(0.0);
    bool _397 = false;
    bool _391 = false;
    bool _385 = false;
    bool _379 = false;
    float count = 0.0;
    uint2 loop_bound = uint2(4294967295u);
    uint _401 = (group * 128u) + thread0;
    uint _402 = naga_div(_401, 1u);
    uint _404 = naga_mod(_401, 1u) * 4u;
    if (_402 >= 7u)
    {
        return;
    }
    Origin _408 = origin_of(_402);
    total = float4(float_from_bits(4286578688u));
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(tap0 < 3u))
        {
            break;
        }
        uint _440 = _408.at0 + (tap0 * 1u);
        if (true)
        {
            _379 = _440 < 9u;
        }
        else
        {
            _379 = false;
        }
        value = select(float4(float_from_bits(4286578688u)), source(_408.image, min(_440, 8u), _404, buffer0), bool4(_379));
        int _456 = int(0u + (_440 * 1u));
        if (_379)
        {
            if (!(position.x < 0))
            {
                _385 = beats(value.x, total.x);
            }
            else
            {
                _385 = true;
            }
            _383 = _385;
        }
        else
        {
            _383 = false;
        }
        if (_383)
        {
            position.x = _456;
        }
        if (_379)
        {
            if (!(position.y < 0))
            {
                _389 = beats(value.y, total.y);
            }
            else
            {
                _389 = true;
            }
            _387 = _389;
        }
        else
        {
            _387 = false;
        }
        if (_387)
        {
            position.y = _456;
        }
        if (_379)
        {
            if (!(position.z < 0))
            {
                _393 = beats(value.z, total.z);
            }
            else
            {
                _393 = true;
            }
            _391 = _393;
        }
        else
        {
            _391 = false;
        }
        if (_391)
        {
            position.z = _456;
        }
        if (_379)
        {
            if (!(position.w < 0))
            {
                _397 = beats(value.w, total.w);
            }
            else
            {
                _397 = true;
            }
            _395 = _397;
        }
        else
        {
            _395 = false;
        }
        if (_395)
        {
            position.w = _456;
        }
        total = float4(combine(total.x, value.x), combine(total.y, value.y), combine(total.z, value.z), combine(total.w, value.w));
        tap++;
        tap0++;
        continue;
    }
    array<uint2, 4> _564 = finish(_402, _404, position, buffer1);
    store(_402, _404, _564, buffer2);
}

kernel void main0(const device _22& buffer0 [[buffer(0)]], const device _28& buffer1 [[buffer(1)]], device _25& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer2, buffer1);
}
