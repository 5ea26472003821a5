// Generated from kernels/wgsl/window.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: b56ea69e8a1a0387dddeac8c676149c90b37ba80a0ec258cbd8cec3244bb02dc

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
    bool _117 = false;
    bool _120 = false;
    if (!is_nan(b))
    {
        if (!is_nan(a))
        {
            _120 = a > b;
        }
        else
        {
            _120 = true;
        }
        _117 = _120;
    }
    else
    {
        _117 = false;
    }
    return _117;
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
    array<uint2, 4> _208 = array<uint2, 4>({ a.front.xy, a.front.zw, a.back.xy, a.back.zw });
    return _208;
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
    array<uint2, 4> _288 = finish_operand0(min(any_row, 6u), min(any_column, 0u), buffer1);
    array<uint2, 4> _301 = array<uint2, 4>({ finish_lane(carried0.x, _288[0]), finish_lane(carried0.y, _288[1]), finish_lane(carried0.z, _288[2]), finish_lane(carried0.w, _288[3]) });
    return _301;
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
    bool _342 = false;
    if (row < 7u)
    {
        _342 = column < 4u;
    }
    else
    {
        _342 = false;
    }
    if (_342)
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
    bool _428 = false;
    bool _422 = false;
    bool _416 = false;
    bool _410 = false;
    bool _404 = false;
    bool _398 = false;
    bool _392 = false;
    bool _386 = false;
    bool _380 = false;
    float4 total0 = float4(0.0);
    bool _430 = false;
    bool _424 = false;
    bool _418 = false;
    bool _412 = false;
    bool _406 = false;
    bool _400 = false;
    bool _394 = false;
    bool _388 = false;
    bool _382 = false;
    int4 position0 = int4(-1);
    bool _432 = false;
    bool _426 = false;
    bool _420 = false;
    bool _414 = false;
    bool _408 = false;
    bool _402 = false;
    bool _396 = false;
    bool _390 = false;
    bool _384 = false;
    float count0 = 0.0;
    uint _436 = (group * 128u) + thread0;
    uint _437 = naga_div(_436, 1u);
    uint _439 = naga_mod(_436, 1u) * 4u;
    if (_437 >= 7u)
    {
        return;
    }
    Origin _445 = origin_of(_437);
    total0 = float4(float_from_bits(4286578688u));
    uint _451 = _445.at0 + 0u;
    if (true)
    {
        _380 = _451 < 9u;
    }
    else
    {
        _380 = false;
    }
    float4 _462 = select(float4(float_from_bits(4286578688u)), source(_445.image, min(_451, 8u), _439, buffer0), bool4(_380));
    int _467 = int(0u + (_451 * 1u));
    if (_380)
    {
        if (!(position0.x < 0))
        {
            _384 = beats(_462.x, total0.x);
        }
        else
        {
            _384 = true;
        }
        _382 = _384;
    }
    else
    {
        _382 = false;
    }
    if (_382)
    {
        position0.x = _467;
    }
    if (_380)
    {
        if (!(position0.y < 0))
        {
            _388 = beats(_462.y, total0.y);
        }
        else
        {
            _388 = true;
        }
        _386 = _388;
    }
    else
    {
        _386 = false;
    }
    if (_386)
    {
        position0.y = _467;
    }
    if (_380)
    {
        if (!(position0.z < 0))
        {
            _392 = beats(_462.z, total0.z);
        }
        else
        {
            _392 = true;
        }
        _390 = _392;
    }
    else
    {
        _390 = false;
    }
    if (_390)
    {
        position0.z = _467;
    }
    if (_380)
    {
        if (!(position0.w < 0))
        {
            _396 = beats(_462.w, total0.w);
        }
        else
        {
            _396 = true;
        }
        _394 = _396;
    }
    else
    {
        _394 = false;
    }
    if (_394)
    {
        position0.w = _467;
    }
    total0 = float4(combine(total0.x, _462.x), combine(total0.y, _462.y), combine(total0.z, _462.z), combine(total0.w, _462.w));
    uint _565 = _445.at0 + 1u;
    if (true)
    {
        _398 = _565 < 9u;
    }
    else
    {
        _398 = false;
    }
    float4 _576 = select(float4(float_from_bits(4286578688u)), source(_445.image, min(_565, 8u), _439, buffer0), bool4(_398));
    int _580 = int(0u + (_565 * 1u));
    if (_398)
    {
        if (!(position0.x < 0))
        {
            _402 = beats(_576.x, total0.x);
        }
        else
        {
            _402 = true;
        }
        _400 = _402;
    }
    else
    {
        _400 = false;
    }
    if (_400)
    {
        position0.x = _580;
    }
    if (_398)
    {
        if (!(position0.y < 0))
        {
            _406 = beats(_576.y, total0.y);
        }
        else
        {
            _406 = true;
        }
        _404 = _406;
    }
    else
    {
        _404 = false;
    }
    if (_404)
    {
        position0.y = _580;
    }
    if (_398)
    {
        if (!(position0.z < 0))
        {
            _410 = beats(_576.z, total0.z);
        }
        else
        {
            _410 = true;
        }
        _408 = _410;
    }
    else
    {
        _408 = false;
    }
    if (_408)
    {
        position0.z = _580;
    }
    if (_398)
    {
        if (!(position0.w < 0))
        {
            _414 = beats(_576.w, total0.w);
        }
        else
        {
            _414 = true;
        }
        _412 = _414;
    }
    else
    {
        _412 = false;
    }
    if (_412)
    {
        position0.w = _580;
    }
    total0 = float4(combine(total0.x, _576.x), combine(total0.y, _576.y), combine(total0.z, _576.z), combine(total0.w, _576.w));
    uint _677 = _445.at0 + 2u;
    if (true)
    {
        _416 = _677 < 9u;
    }
    else
    {
        _416 = false;
    }
    float4 _688 = select(float4(float_from_bits(4286578688u)), source(_445.image, min(_677, 8u), _439, buffer0), bool4(_416));
    int _692 = int(0u + (_677 * 1u));
    if (_416)
    {
        if (!(position0.x < 0))
        {
            _420 = beats(_688.x, total0.x);
        }
        else
        {
            _420 = true;
        }
        _418 = _420;
    }
    else
    {
        _418 = false;
    }
    if (_418)
    {
        position0.x = _692;
    }
    if (_416)
    {
        if (!(position0.y < 0))
        {
            _424 = beats(_688.y, total0.y);
        }
        else
        {
            _424 = true;
        }
        _422 = _424;
    }
    else
    {
        _422 = false;
    }
    if (_422)
    {
        position0.y = _692;
    }
    if (_416)
    {
        if (!(position0.z < 0))
        {
            _428 = beats(_688.z, total0.z);
        }
        else
        {
            _428 = true;
        }
        _426 = _428;
    }
    else
    {
        _426 = false;
    }
    if (_426)
    {
        position0.z = _692;
    }
    if (_416)
    {
        if (!(position0.w < 0))
        {
            _432 = beats(_688.w, total0.w);
        }
        else
        {
            _432 = true;
        }
        _430 = _432;
    }
    else
    {
        _430 = false;
    }
    if (_430)
    {
        position0.w = _692;
    }
    total0 = float4(combine(total0.x, _688.x), combine(total0.y, _688.y), combine(total0.z, _688.z), combine(total0.w, _688.w));
    array<uint2, 4> _788 = finish(_437 + 0u, _439, position0, buffer1);
    store(_437 + 0u, _439, _788, buffer2);
}

kernel void main0(const device _22& buffer0 [[buffer(0)]], const device _25& buffer1 [[buffer(1)]], device _28& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, buffer2);
}
