// Generated from kernels/wgsl/attention.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 16
// WGSL digest: a6043e08e773f4ccc7c1df67acf9766ea5a3ab6eb2b7acfb245411327ee5ccaa

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _30
{
    float4 _m0[1];
};

struct _33
{
    float _m0[1];
};

struct _36
{
    float _m0[1];
};

struct _39
{
    float _m0[1];
};

struct _45
{
    float4 _m0[1];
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
uint depth_at(uint start, uint slot)
{
    return 4u * (start + naga_mod(slot, 2u));
}

static inline __attribute__((always_inline))
uint queries_address(uint batch, uint row, uint d)
{
    return ((0u + (batch * 30u)) + (row * 6u)) + (d * 1u);
}

static inline __attribute__((always_inline))
float queries_lane(uint batch, uint row, uint d, const device _33& buffer0)
{
    return buffer0._m0[queries_address(batch, row, d)];
}

static inline __attribute__((always_inline))
float4 queries_fetch(uint batch, uint row, uint d, const device _33& buffer0)
{
    return float4(queries_lane(batch, row, d, buffer0), queries_lane(batch, row, min((d + 1u), 5u), buffer0), queries_lane(batch, row, min((d + 2u), 5u), buffer0), queries_lane(batch, row, min((d + 3u), 5u), buffer0));
}

static inline __attribute__((always_inline))
uint key_at(uint place)
{
    return (naga_mod(place, 4u) * 4u) + naga_div(place, 4u);
}

static inline __attribute__((always_inline))
uint keys_address(uint batch, uint d, uint key)
{
    return ((0u + (batch * 210u)) + (d * 35u)) + (key * 1u);
}

static inline __attribute__((always_inline))
float keys_lane(uint batch, uint d, uint key, const device _36& buffer1)
{
    return buffer1._m0[keys_address(batch, d, key)];
}

static inline __attribute__((always_inline))
float4 keys_fetch(uint batch, uint d, uint key, const device _36& buffer1)
{
    return float4(keys_lane(batch, d, key, buffer1), keys_lane(batch, min((d + 1u), 5u), key, buffer1), keys_lane(batch, min((d + 2u), 5u), key, buffer1), keys_lane(batch, min((d + 3u), 5u), key, buffer1));
}

static inline __attribute__((always_inline))
float4 queries_unpack(float4 held)
{
    return held;
}

static inline __attribute__((always_inline))
float4 within_depth(float4 value, uint d)
{
    return select(float4(0.0), value, (uint4(d) + uint4(0u, 1u, 2u, 3u)) < uint4(6u));
}

static inline __attribute__((always_inline))
float4 keys_unpack(float4 held)
{
    return held;
}

static inline __attribute__((always_inline))
uint values_address(uint batch, uint key, uint d)
{
    return ((0u + (batch * 70u)) + (key * 2u)) + (naga_div(d, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 values_fetch(uint batch, uint key, uint d, const device _30& buffer2)
{
    return buffer2._m0[values_address(batch, key, d)];
}

static inline __attribute__((always_inline))
float4 load_value(uint batch, uint key, uint column, const device _30& buffer2)
{
    float4 value = float4(0.0);
    if (key < 35u)
    {
        value = values_fetch(batch, key, column, buffer2);
    }
    return value;
}

static inline __attribute__((always_inline))
float add_dot(float total, float4 a, float4 b)
{
    return fma(a.w, b.w, fma(a.z, b.z, fma(a.y, b.y, fma(a.x, b.x, total))));
}

static inline __attribute__((always_inline))
uint score_operand0_address(uint batch, uint row, uint key)
{
    return (0u + (row * 35u)) + (key * 1u);
}

static inline __attribute__((always_inline))
float score_operand0_lane(uint batch, uint row, uint key, const device _39& buffer3)
{
    return buffer3._m0[score_operand0_address(batch, row, key)];
}

static inline __attribute__((always_inline))
float4 score_operand0_fetch(uint batch, uint row, uint key, const device _39& buffer3)
{
    return float4(score_operand0_lane(batch, row, key, buffer3), score_operand0_lane(batch, row, min((key + 1u), 34u), buffer3), score_operand0_lane(batch, row, min((key + 2u), 34u), buffer3), score_operand0_lane(batch, row, min((key + 3u), 34u), buffer3));
}

static inline __attribute__((always_inline))
float4 score_operand0(uint batch, uint row, uint key, const device _39& buffer3)
{
    return score_operand0_fetch(batch, row, key, buffer3);
}

static inline __attribute__((always_inline))
float opaque(float x, uint place, thread uint& unknown_zero)
{
    return as_type<float>(as_type<uint>(x) ^ (unknown_zero << place));
}

static inline __attribute__((always_inline))
float score_lane(float carried0, float score_operand0_value, thread uint& unknown_zero)
{
    return opaque(carried0, 0u, unknown_zero) + opaque(score_operand0_value, 1u, unknown_zero);
}

static inline __attribute__((always_inline))
float4 score(uint any_batch, uint any_row, uint any_key, float4 carried0, const device _39& buffer3, thread uint& unknown_zero)
{
    float4 _343 = score_operand0(min(any_batch, 1u), min(any_row, 4u), min(any_key, 32u), buffer3);
    return float4(score_lane(carried0.x, _343.x, unknown_zero), score_lane(carried0.y, _343.y, unknown_zero), score_lane(carried0.z, _343.z, unknown_zero), score_lane(carried0.w, _343.w, unknown_zero));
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
float keep_nan(float x, float result)
{
    return is_nan(x) ? x : result;
}

static inline __attribute__((always_inline))
float exponential(float x)
{
    return keep_nan(x, exp(x));
}

static inline __attribute__((always_inline))
float4 values_unpack(float4 held)
{
    return held;
}

static inline __attribute__((always_inline))
float float_from_bits(uint bits)
{
    return as_type<float>(bits);
}

static inline __attribute__((always_inline))
float not_a_number()
{
    return float_from_bits(2143289344u);
}

static inline __attribute__((always_inline))
float4 mean(float4 sum, float mass)
{
    bool _486 = false;
    if (!is_nan(mass))
    {
        _486 = mass == 0.0;
    }
    else
    {
        _486 = true;
    }
    return select(sum / float4(mass), float4(not_a_number()), bool4(_486));
}

static inline __attribute__((always_inline))
float finish_lane(float carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
float4 finish(uint any_batch, uint any_row, uint any_column, float4 carried0)
{
    return float4(finish_lane(carried0.x), finish_lane(carried0.y), finish_lane(carried0.z), finish_lane(carried0.w));
}

static inline __attribute__((always_inline))
uint store_address(uint batch, uint row, uint column)
{
    return ((0u + (batch * 10u)) + (row * 2u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float4 value, device _45& buffer4)
{
    buffer4._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint batch, uint row, uint column, float4 value, device _45& buffer4)
{
    bool _425 = false;
    bool _428 = false;
    if (batch < 2u)
    {
        _425 = row < 5u;
    }
    else
    {
        _425 = false;
    }
    if (_425)
    {
        _428 = column < 8u;
    }
    else
    {
        _428 = false;
    }
    if (_428)
    {
        store_at(store_address(batch, row, column), value, buffer4);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float4 (&tiles)[60], threadgroup float4 (&exchange)[20], const device _30& buffer2, const device _33& buffer0, const device _36& buffer1, const device _39& buffer3, thread uint& unknown_zero, device _45& buffer4)
{
    float4 scores0 = float4(0.0);
    float mass0 = 0.0;
    float4 next_value0 = float4(0.0);
    float4 next_query0 = float4(0.0);
    float4 tops0 = float4(0.0);
    float4 sum0_0 = float4(0.0);
    float4 next_value16 = float4(0.0);
    float4 next_key0 = float4(0.0);
    float4 masses0 = float4(0.0);
    float peak0 = -3.4028234663852885981170418348452e+38;
    float4 next_key16 = float4(0.0);
    uint2 loop_bound = uint2(4294967295u);
    uint _558 = naga_div(group, 2u);
    uint _559 = naga_mod(group, 2u);
    uint _560 = _559 * 4u;
    uint _561 = naga_mod(thread0, 2u);
    uint _563 = naga_mod(naga_div(thread0, 4u), 2u);
    uint _565 = _561 + (_563 * 2u);
    uint _567 = naga_mod(naga_div(thread0, 2u), 2u);
    uint _569 = naga_mod(naga_div(thread0, 8u), 2u);
    uint _571 = _567 + (_569 * 2u);
    if (thread0 < 8u)
    {
        uint _575 = thread0 + 0u;
        next_query0 = queries_fetch(_558, min((_560 + naga_div(_575, 2u)), 4u), depth_at(0u, _575), buffer0);
    }
    uint _583 = thread0 + 0u;
    next_key0 = keys_fetch(_558, depth_at(0u, _583), min((0u + key_at(naga_div(_583, 2u))), 34u), buffer1);
    uint _592 = thread0 + 16u;
    next_key16 = keys_fetch(_558, depth_at(0u, _592), min((0u + key_at(naga_div(_592, 2u))), 34u), buffer1);
    uint first_key = 0u;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(first_key < 35u))
        {
            break;
        }
        scores0 = float4(0.0);
        if (thread0 < 8u)
        {
            uint _628 = thread0 + 0u;
            tiles[min(((naga_div(_628, 2u) * 3u) + naga_mod(_628, 2u)), 59u)] = within_depth(queries_unpack(next_query0), depth_at(0u, _628));
        }
        uint _643 = thread0 + 0u;
        tiles[min(((12u + (naga_div(_643, 2u) * 3u)) + naga_mod(_643, 2u)), 59u)] = within_depth(keys_unpack(next_key0), depth_at(0u, _643));
        uint _657 = thread0 + 16u;
        tiles[min(((12u + (naga_div(_657, 2u) * 3u)) + naga_mod(_657, 2u)), 59u)] = within_depth(keys_unpack(next_key16), depth_at(0u, _657));
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if (layers > 0u)
        {
            uint _675 = thread0 + 0u;
            next_value0 = load_value(_558, (first_key + 0u) + key_at(naga_div(_675, 2u)), naga_mod(_675, 2u) * 4u, buffer2);
            uint _686 = thread0 + 16u;
            next_value16 = load_value(_558, (first_key + 0u) + key_at(naga_div(_686, 2u)), naga_mod(_686, 2u) * 4u, buffer2);
        }
        uint _719 = min(((_571 * 3u) + 0u), 59u);
        scores0 = float4(add_dot(scores0.x, tiles[_719], tiles[min(((_565 * 3u) + 12u), 59u)]), add_dot(scores0.y, tiles[_719], tiles[min(((_565 * 3u) + 24u), 59u)]), add_dot(scores0.z, tiles[_719], tiles[min(((_565 * 3u) + 36u), 59u)]), add_dot(scores0.w, tiles[_719], tiles[min(((_565 * 3u) + 48u), 59u)]));
        uint _759 = min(((_571 * 3u) + 1u), 59u);
        scores0 = float4(add_dot(scores0.x, tiles[_759], tiles[min(((_565 * 3u) + 13u), 59u)]), add_dot(scores0.y, tiles[_759], tiles[min(((_565 * 3u) + 25u), 59u)]), add_dot(scores0.z, tiles[_759], tiles[min(((_565 * 3u) + 37u), 59u)]), add_dot(scores0.w, tiles[_759], tiles[min(((_565 * 3u) + 49u), 59u)]));
        uint _775 = first_key;
        uint _777 = _775 + (4u * _565);
        bool4 _780 = (uint4(_777) + uint4(0u, 1u, 2u, 3u)) < uint4(35u);
        scores0 = select(float4(-3.4028234663852885981170418348452e+38), score(_558, (_560 + _571) + 0u, _777, scores0, buffer3, unknown_zero), _780);
        exchange[min((((0u + _571) * 5u) + _565), 19u)] = float4(fast::max(fast::max(scores0.x, scores0.y), fast::max(scores0.z, scores0.w)));
        threadgroup_barrier(mem_flags::mem_threadgroup);
        tops0 = exchange[min(((0u + _571) * 5u), 19u)];
        tops0 = fast::max(tops0, exchange[min((((0u + _571) * 5u) + 1u), 19u)]);
        tops0 = fast::max(tops0, exchange[min((((0u + _571) * 5u) + 2u), 19u)]);
        tops0 = fast::max(tops0, exchange[min((((0u + _571) * 5u) + 3u), 19u)]);
        float _835 = peak0;
        peak0 = fast::max(_835, tops0.x);
        float _841 = exp(_835 - peak0);
        float4 _845 = scores0 - float4(peak0);
        float4 _855 = select(float4(0.0), float4(exponential(_845.x), exponential(_845.y), exponential(_845.z), exponential(_845.w)), _780);
        scores0 = _855;
        mass0 = ((((mass0 * _841) + _855.x) + _855.y) + _855.z) + _855.w;
        sum0_0 *= _841;
        tiles[min((((0u + _571) * 5u) + _565), 59u)] = float4(scores0.x, scores0.y, scores0.z, scores0.w);
        tiles[min((20u + (thread0 + 0u)), 59u)] = values_unpack(next_value0);
        tiles[min((20u + (thread0 + 16u)), 59u)] = values_unpack(next_value16);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((first_key + 16u) < 35u)
        {
            if (thread0 < 8u)
            {
                uint _906 = thread0 + 0u;
                next_query0 = queries_fetch(_558, min((_560 + naga_div(_906, 2u)), 4u), depth_at(0u, _906), buffer0);
            }
            uint _914 = thread0 + 0u;
            next_key0 = keys_fetch(_558, depth_at(0u, _914), min(((first_key + 16u) + key_at(naga_div(_914, 2u))), 34u), buffer1);
            uint _925 = thread0 + 16u;
            next_key16 = keys_fetch(_558, depth_at(0u, _925), min(((first_key + 16u) + key_at(naga_div(_925, 2u))), 34u), buffer1);
        }
        uint _938 = min(((_571 * 5u) + 0u), 59u);
        sum0_0 = fma(float4(tiles[_938].x), tiles[min((20u + min((_565 + 0u), 1u)), 59u)], sum0_0);
        sum0_0 = fma(float4(tiles[_938].y), tiles[min((28u + min((_565 + 0u), 1u)), 59u)], sum0_0);
        sum0_0 = fma(float4(tiles[_938].z), tiles[min((36u + min((_565 + 0u), 1u)), 59u)], sum0_0);
        sum0_0 = fma(float4(tiles[_938].w), tiles[min((44u + min((_565 + 0u), 1u)), 59u)], sum0_0);
        uint _985 = min(((_571 * 5u) + 1u), 59u);
        sum0_0 = fma(float4(tiles[_985].x), tiles[min((22u + min((_565 + 0u), 1u)), 59u)], sum0_0);
        sum0_0 = fma(float4(tiles[_985].y), tiles[min((30u + min((_565 + 0u), 1u)), 59u)], sum0_0);
        sum0_0 = fma(float4(tiles[_985].z), tiles[min((38u + min((_565 + 0u), 1u)), 59u)], sum0_0);
        sum0_0 = fma(float4(tiles[_985].w), tiles[min((46u + min((_565 + 0u), 1u)), 59u)], sum0_0);
        uint _1032 = min(((_571 * 5u) + 2u), 59u);
        sum0_0 = fma(float4(tiles[_1032].x), tiles[min((24u + min((_565 + 0u), 1u)), 59u)], sum0_0);
        sum0_0 = fma(float4(tiles[_1032].y), tiles[min((32u + min((_565 + 0u), 1u)), 59u)], sum0_0);
        sum0_0 = fma(float4(tiles[_1032].z), tiles[min((40u + min((_565 + 0u), 1u)), 59u)], sum0_0);
        sum0_0 = fma(float4(tiles[_1032].w), tiles[min((48u + min((_565 + 0u), 1u)), 59u)], sum0_0);
        uint _1079 = min(((_571 * 5u) + 3u), 59u);
        sum0_0 = fma(float4(tiles[_1079].x), tiles[min((26u + min((_565 + 0u), 1u)), 59u)], sum0_0);
        sum0_0 = fma(float4(tiles[_1079].y), tiles[min((34u + min((_565 + 0u), 1u)), 59u)], sum0_0);
        sum0_0 = fma(float4(tiles[_1079].z), tiles[min((42u + min((_565 + 0u), 1u)), 59u)], sum0_0);
        sum0_0 = fma(float4(tiles[_1079].w), tiles[min((50u + min((_565 + 0u), 1u)), 59u)], sum0_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        first_key += 16u;
        continue;
    }
    exchange[min((((0u + _571) * 5u) + _565), 19u)] = float4(mass0, mass0, mass0, mass0);
    threadgroup_barrier(mem_flags::mem_threadgroup);
    masses0 = exchange[min(((0u + _571) * 5u), 19u)];
    masses0 += exchange[min((((0u + _571) * 5u) + 1u), 19u)];
    masses0 += exchange[min((((0u + _571) * 5u) + 2u), 19u)];
    masses0 += exchange[min((((0u + _571) * 5u) + 3u), 19u)];
    uint _1166 = (_560 + _571) + 0u;
    uint _1170 = 4u * (_565 + 0u);
    store(_558, _1166, _1170, finish(_558, _1166, _1170, mean(sum0_0, masses0.x)), buffer4);
}

kernel void main0(const device _33& buffer0 [[buffer(0)]], const device _36& buffer1 [[buffer(1)]], const device _30& buffer2 [[buffer(2)]], const device _39& buffer3 [[buffer(3)]], device _45& buffer4 [[buffer(4)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[60];
    threadgroup float4 exchange[20];
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, tiles, exchange, buffer2, buffer0, buffer1, buffer3, unknown_zero, buffer4);
}
