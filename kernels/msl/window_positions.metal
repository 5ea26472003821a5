// Generated from kernels/wgsl/window.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 63c990dcf2525a22ae71711331dc43806a58fbc2df84713023f3024ed15b91dd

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

struct _21
{
    float _m0[1];
};

struct _24
{
    uint2 _m0[1];
};

struct _27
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
float source_lane(uint image, uint at0, uint channel, const device _21& buffer0)
{
    return buffer0._m0[source_address(image, at0, channel)];
}

static inline __attribute__((always_inline))
float4 source_fetch(uint image, uint at0, uint channel, const device _21& buffer0)
{
    return float4(source_lane(image, at0, channel, buffer0), source_lane(image, at0, channel + 1u, buffer0), source_lane(image, at0, channel + 2u, buffer0), source_lane(image, at0, channel + 3u, buffer0));
}

static inline __attribute__((always_inline))
float4 source(uint image, uint at0, uint channel, const device _21& buffer0)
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
    bool _113 = false;
    bool _116 = false;
    if (!is_nan(b))
    {
        if (!is_nan(a))
        {
            _116 = a > b;
        }
        else
        {
            _116 = true;
        }
        _113 = _116;
    }
    else
    {
        _113 = false;
    }
    return _113;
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
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
uint2 finish_operand0_lane(uint row, uint column, const device _27& buffer1)
{
    return buffer1._m0[finish_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
array<uint2, 4> finish_operand0_fetch(uint row, uint column, const device _27& buffer1)
{
    array<uint2, 4> _281 = array<uint2, 4>({ finish_operand0_lane(row, column, buffer1), finish_operand0_lane(row, column + 1u, buffer1), finish_operand0_lane(row, column + 2u, buffer1), finish_operand0_lane(row, column + 3u, buffer1) });
    return _281;
}

static inline __attribute__((always_inline))
array<uint2, 4> finish_operand0(uint row, uint column, const device _27& buffer1)
{
    return finish_operand0_fetch(row, column, buffer1);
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
array<uint2, 4> finish(uint any_row, uint any_column, int4 carried0, const device _27& buffer1)
{
    array<uint2, 4> _337 = finish_operand0(min(any_row, 6u), min(any_column, 0u), buffer1);
    array<uint2, 4> _350 = array<uint2, 4>({ finish_lane(carried0.x, _337[0]), finish_lane(carried0.y, _337[1]), finish_lane(carried0.z, _337[2]), finish_lane(carried0.w, _337[3]) });
    return _350;
}

static inline __attribute__((always_inline))
uint store_address(uint row, uint column)
{
    return (0u + (row * 4u)) + (column * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, uint2 value, device _24& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint column, array<uint2, 4> value, device _24& buffer2)
{
    bool _215 = false;
    if (row < 7u)
    {
        _215 = column < 4u;
    }
    else
    {
        _215 = false;
    }
    if (_215)
    {
        store_at(store_address(row, column), value[0], buffer2);
        store_at(store_address(row, column + 1u), value[1], buffer2);
        store_at(store_address(row, column + 2u), value[2], buffer2);
        store_at(store_address(row, column + 3u), value[3], buffer2);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _21& buffer0, device _24& buffer2, const device _27& buffer1)
{
    bool _393 = false;
    bool _387 = false;
    bool _381 = false;
    uint tap0 = 0u;
    int4 position = int4(-1);
    bool _391 = false;
    bool _385 = false;
    float4 value = float4(0.0);
    uint tap = 0u;
    float4 total = float4(0.0);
    bool _395 = false;
    bool _389 = false;
    bool _383 = false;
    bool _377 = false;
    float count = 0.0;
    uint2 loop_bound = uint2(4294967295u);
    uint _399 = (group * 128u) + thread0;
    uint _400 = naga_div(_399, 1u);
    uint _402 = naga_mod(_399, 1u) * 4u;
    if (_400 >= 7u)
    {
        return;
    }
    Origin _406 = origin_of(_400);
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
        uint _438 = _406.at0 + (tap0 * 1u);
        if (true)
        {
            _377 = _438 < 9u;
        }
        else
        {
            _377 = false;
        }
        value = select(float4(float_from_bits(4286578688u)), source(_406.image, min(_438, 8u), _402, buffer0), bool4(_377));
        int _454 = int(0u + (_438 * 1u));
        if (_377)
        {
            if (!(position.x < 0))
            {
                _383 = beats(value.x, total.x);
            }
            else
            {
                _383 = true;
            }
            _381 = _383;
        }
        else
        {
            _381 = false;
        }
        if (_381)
        {
            position.x = _454;
        }
        if (_377)
        {
            if (!(position.y < 0))
            {
                _387 = beats(value.y, total.y);
            }
            else
            {
                _387 = true;
            }
            _385 = _387;
        }
        else
        {
            _385 = false;
        }
        if (_385)
        {
            position.y = _454;
        }
        if (_377)
        {
            if (!(position.z < 0))
            {
                _391 = beats(value.z, total.z);
            }
            else
            {
                _391 = true;
            }
            _389 = _391;
        }
        else
        {
            _389 = false;
        }
        if (_389)
        {
            position.z = _454;
        }
        if (_377)
        {
            if (!(position.w < 0))
            {
                _395 = beats(value.w, total.w);
            }
            else
            {
                _395 = true;
            }
            _393 = _395;
        }
        else
        {
            _393 = false;
        }
        if (_393)
        {
            position.w = _454;
        }
        total = float4(combine(total.x, value.x), combine(total.y, value.y), combine(total.z, value.z), combine(total.w, value.w));
        tap++;
        tap0++;
        continue;
    }
    array<uint2, 4> _562 = finish(_400, _402, position, buffer1);
    store(_400, _402, _562, buffer2);
}

kernel void main0(const device _21& buffer0 [[buffer(0)]], const device _27& buffer1 [[buffer(1)]], device _24& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer2, buffer1);
}
