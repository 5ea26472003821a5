// Generated from kernels/wgsl/window.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 50af4acfbb0d1aafc01a2aeded5f04f3dc23820285ea594480fbc1b296c89b9f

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
Wide4 finish_operand0_fetch(uint row, uint column, const device _25& buffer1)
{
    return buffer1._m0[finish_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
array<uint2, 4> unpack_wide(Wide4 a)
{
    array<uint2, 4> _205 = array<uint2, 4>({ a.front.xy, a.front.zw, a.back.xy, a.back.zw });
    return _205;
}

static inline __attribute__((always_inline))
array<uint2, 4> finish_operand0(uint row, uint column, const device _25& buffer1)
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
array<uint2, 4> finish(uint any_row, uint any_column, int4 carried0, const device _25& buffer1)
{
    array<uint2, 4> _285 = finish_operand0(min(any_row, 6u), min(any_column, 0u), buffer1);
    array<uint2, 4> _298 = array<uint2, 4>({ finish_lane(carried0.x, _285[0]), finish_lane(carried0.y, _285[1]), finish_lane(carried0.z, _285[2]), finish_lane(carried0.w, _285[3]) });
    return _298;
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
void store_at(uint at, array<uint2, 4> value, device _28& buffer2)
{
    buffer2._m0[at] = pack_wide(value);
}

static inline __attribute__((always_inline))
void store(uint row, uint column, array<uint2, 4> value, device _28& buffer2)
{
    bool _339 = false;
    if (row < 7u)
    {
        _339 = column < 4u;
    }
    else
    {
        _339 = false;
    }
    if (_339)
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
void run(uint group, uint thread0, uint layer, uint layers, const device _22& buffer0, const device _25& buffer1, device _28& buffer2)
{
    bool _425 = false;
    bool _419 = false;
    bool _413 = false;
    bool _407 = false;
    bool _401 = false;
    bool _395 = false;
    bool _389 = false;
    bool _383 = false;
    bool _377 = false;
    float4 total0 = float4(0.0);
    bool _427 = false;
    bool _421 = false;
    bool _415 = false;
    bool _409 = false;
    bool _403 = false;
    bool _397 = false;
    bool _391 = false;
    bool _385 = false;
    bool _379 = false;
    int4 position0 = int4(-1);
    bool _429 = false;
    bool _423 = false;
    bool _417 = false;
    bool _411 = false;
    bool _405 = false;
    bool _399 = false;
    bool _393 = false;
    bool _387 = false;
    bool _381 = false;
    float count0 = 0.0;
    uint _433 = (group * 128u) + thread0;
    uint _434 = naga_div(_433, 1u);
    uint _436 = naga_mod(_433, 1u) * 4u;
    if (_434 >= 7u)
    {
        return;
    }
    Origin _442 = origin_of(_434);
    total0 = float4(float_from_bits(4286578688u));
    uint _448 = _442.at0 + 0u;
    if (true)
    {
        _377 = _448 < 9u;
    }
    else
    {
        _377 = false;
    }
    float4 _459 = select(float4(float_from_bits(4286578688u)), source(_442.image, min(_448, 8u), _436, buffer0), bool4(_377));
    int _464 = int(0u + (_448 * 1u));
    if (_377)
    {
        if (!(position0.x < 0))
        {
            _381 = beats(_459.x, total0.x);
        }
        else
        {
            _381 = true;
        }
        _379 = _381;
    }
    else
    {
        _379 = false;
    }
    if (_379)
    {
        position0.x = _464;
    }
    if (_377)
    {
        if (!(position0.y < 0))
        {
            _385 = beats(_459.y, total0.y);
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
        position0.y = _464;
    }
    if (_377)
    {
        if (!(position0.z < 0))
        {
            _389 = beats(_459.z, total0.z);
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
        position0.z = _464;
    }
    if (_377)
    {
        if (!(position0.w < 0))
        {
            _393 = beats(_459.w, total0.w);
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
        position0.w = _464;
    }
    total0 = float4(combine(total0.x, _459.x), combine(total0.y, _459.y), combine(total0.z, _459.z), combine(total0.w, _459.w));
    uint _562 = _442.at0 + 1u;
    if (true)
    {
        _395 = _562 < 9u;
    }
    else
    {
        _395 = false;
    }
    float4 _573 = select(float4(float_from_bits(4286578688u)), source(_442.image, min(_562, 8u), _436, buffer0), bool4(_395));
    int _577 = int(0u + (_562 * 1u));
    if (_395)
    {
        if (!(position0.x < 0))
        {
            _399 = beats(_573.x, total0.x);
        }
        else
        {
            _399 = true;
        }
        _397 = _399;
    }
    else
    {
        _397 = false;
    }
    if (_397)
    {
        position0.x = _577;
    }
    if (_395)
    {
        if (!(position0.y < 0))
        {
            _403 = beats(_573.y, total0.y);
        }
        else
        {
            _403 = true;
        }
        _401 = _403;
    }
    else
    {
        _401 = false;
    }
    if (_401)
    {
        position0.y = _577;
    }
    if (_395)
    {
        if (!(position0.z < 0))
        {
            _407 = beats(_573.z, total0.z);
        }
        else
        {
            _407 = true;
        }
        _405 = _407;
    }
    else
    {
        _405 = false;
    }
    if (_405)
    {
        position0.z = _577;
    }
    if (_395)
    {
        if (!(position0.w < 0))
        {
            _411 = beats(_573.w, total0.w);
        }
        else
        {
            _411 = true;
        }
        _409 = _411;
    }
    else
    {
        _409 = false;
    }
    if (_409)
    {
        position0.w = _577;
    }
    total0 = float4(combine(total0.x, _573.x), combine(total0.y, _573.y), combine(total0.z, _573.z), combine(total0.w, _573.w));
    uint _674 = _442.at0 + 2u;
    if (true)
    {
        _413 = _674 < 9u;
    }
    else
    {
        _413 = false;
    }
    float4 _685 = select(float4(float_from_bits(4286578688u)), source(_442.image, min(_674, 8u), _436, buffer0), bool4(_413));
    int _689 = int(0u + (_674 * 1u));
    if (_413)
    {
        if (!(position0.x < 0))
        {
            _417 = beats(_685.x, total0.x);
        }
        else
        {
            _417 = true;
        }
        _415 = _417;
    }
    else
    {
        _415 = false;
    }
    if (_415)
    {
        position0.x = _689;
    }
    if (_413)
    {
        if (!(position0.y < 0))
        {
            _421 = beats(_685.y, total0.y);
        }
        else
        {
            _421 = true;
        }
        _419 = _421;
    }
    else
    {
        _419 = false;
    }
    if (_419)
    {
        position0.y = _689;
    }
    if (_413)
    {
        if (!(position0.z < 0))
        {
            _425 = beats(_685.z, total0.z);
        }
        else
        {
            _425 = true;
        }
        _423 = _425;
    }
    else
    {
        _423 = false;
    }
    if (_423)
    {
        position0.z = _689;
    }
    if (_413)
    {
        if (!(position0.w < 0))
        {
            _429 = beats(_685.w, total0.w);
        }
        else
        {
            _429 = true;
        }
        _427 = _429;
    }
    else
    {
        _427 = false;
    }
    if (_427)
    {
        position0.w = _689;
    }
    total0 = float4(combine(total0.x, _685.x), combine(total0.y, _685.y), combine(total0.z, _685.z), combine(total0.w, _685.w));
    array<uint2, 4> _785 = finish(_434 + 0u, _436, position0, buffer1);
    store(_434 + 0u, _436, _785, buffer2);
}

kernel void main0(const device _22& buffer0 [[buffer(0)]], const device _25& buffer1 [[buffer(1)]], device _28& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, buffer2);
}
