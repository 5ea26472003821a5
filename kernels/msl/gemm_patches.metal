// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: cd51f7b022db2feb9c0305c3e34c3cb908023e2f841b2075526e9f815a3691f4

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Origin
{
    uint image;
    uint at0;
    uint at1;
};

struct Sizes
{
    uint at0;
    uint at1;
    uint at2;
    uint at3;
    uint at4;
    uint at5;
    uint at6;
    uint at7;
};

struct LeftRow
{
    Origin origin;
    uint first_channel;
};

struct _19
{
    Sizes _m0;
};

struct _22
{
    float4 _m0[1];
};

struct _25
{
    float4 _m0[1];
};

struct _30
{
    float4 _m0[1];
};

static inline __attribute__((always_inline))
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
Origin origin_of(uint pixel, constant _19& sizes)
{
    Origin origin = Origin{ 0u, 0u, 0u };
    uint rest = 0u;
    rest = pixel;
    origin.at1 = (naga_mod(rest, sizes._m0.at0) * 2u) - 0u;
    rest = naga_div(rest, sizes._m0.at0);
    origin.at0 = (naga_mod(rest, sizes._m0.at1) * 1u) - 1u;
    rest = naga_div(rest, sizes._m0.at1);
    origin.image = rest;
    return origin;
}

static inline __attribute__((always_inline))
LeftRow left_row(uint batch, uint row, constant _19& sizes)
{
    return LeftRow{ origin_of(row, sizes), batch * 4u };
}

static inline __attribute__((always_inline))
uint source_address(uint image, uint at0, uint at1, uint channel, constant _19& sizes)
{
    return ((0u + (at0 * sizes._m0.at6)) + (at1 * 2u)) + (naga_div(channel, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 source(uint image, uint at0, uint at1, uint channel, constant _19& sizes, const device _22& buffer0)
{
    return buffer0._m0[source_address(image, at0, at1, channel, sizes)];
}

static inline __attribute__((always_inline))
float4 left_quad(LeftRow row, uint k, constant _19& sizes, const device _22& buffer0)
{
    uint rest = 0u;
    bool inside = true;
    float4 value = float4(0.0);
    rest = k;
    uint _152 = naga_mod(rest, 4u);
    rest = naga_div(rest, 4u);
    uint _156 = naga_mod(rest, 3u);
    rest = naga_div(rest, 3u);
    uint _163 = row.origin.at0 + (rest * 1u);
    inside = inside && (_163 < sizes._m0.at1);
    uint _172 = row.origin.at1 + (_156 * 1u);
    inside = inside && (_172 < sizes._m0.at2);
    if (inside)
    {
        value = source(row.origin.image, _163, _172, row.first_channel + _152, sizes, buffer0);
    }
    return value;
}

static inline __attribute__((always_inline))
float4 load_left(LeftRow row, uint k, constant _19& sizes, const device _22& buffer0)
{
    float4 value = float4(0.0);
    if (k < 36u)
    {
        value = left_quad(row, k, sizes, buffer0);
    }
    return value;
}

static inline __attribute__((always_inline))
uint right_address(uint batch, uint k, uint column)
{
    return ((0u + (batch * 36u)) + (k * 1u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 right(uint batch, uint k, uint column, const device _25& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _25& buffer1)
{
    float4 value = float4(0.0);
    if (k < 36u)
    {
        value = right(batch, k, min(column, 0u), buffer1);
    }
    return value;
}

static inline __attribute__((always_inline))
float finish_lane(float carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
float4 finish(uint any_layer, uint any_row, uint any_batch, uint any_column, float4 carried0)
{
    return float4(finish_lane(carried0.x), finish_lane(carried0.y), finish_lane(carried0.z), finish_lane(carried0.w));
}

static inline __attribute__((always_inline))
uint store_address(uint layer, uint row, uint batch, uint column)
{
    return ((0u + (row * 2u)) + (batch * 1u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store(uint layer, uint row, uint batch, uint column, float4 value, constant _19& sizes, device _30& buffer2)
{
    bool _288 = false;
    bool _290 = false;
    if (row < sizes._m0.at7)
    {
        _288 = batch < 2u;
    }
    else
    {
        _288 = false;
    }
    if (_288)
    {
        _290 = column < 4u;
    }
    else
    {
        _290 = false;
    }
    if (_290)
    {
        buffer2._m0[store_address(layer, row, batch, column)] = value;
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, constant _19& sizes, const device _22& buffer0, const device _25& buffer1, threadgroup float4 (&tiles)[384], device _30& buffer2)
{
    float4 next_left128 = float4(0.0);
    float4 sum3_0 = float4(0.0);
    float4 sum0_0 = float4(0.0);
    float4 next_left192 = float4(0.0);
    float4 next_left0 = float4(0.0);
    float4 sum1_0 = float4(0.0);
    float4 next_right0 = float4(0.0);
    float4 next_left64 = float4(0.0);
    float4 sum2_0 = float4(0.0);
    uint2 loop_bound = uint2(4294967295u);
    uint _370 = naga_mod(group, 1u);
    uint _371 = _370 * 16u;
    uint _375 = naga_mod(naga_div(group, 1u), sizes._m0.at3);
    uint _376 = _375 * 64u;
    uint _379 = naga_div(group, sizes._m0.at3);
    uint _382 = naga_mod(thread0, 4u);
    uint _384 = naga_mod(naga_div(thread0, 4u), 16u);
    uint _385 = naga_div(thread0, 64u);
    uint _386 = thread0 + 0u;
    LeftRow _390 = left_row(_379, min((_376 + naga_div(_386, 4u)), sizes._m0.at4), sizes);
    uint _391 = thread0 + 64u;
    LeftRow _395 = left_row(_379, min((_376 + naga_div(_391, 4u)), sizes._m0.at4), sizes);
    uint _396 = thread0 + 128u;
    LeftRow _400 = left_row(_379, min((_376 + naga_div(_396, 4u)), sizes._m0.at4), sizes);
    uint _401 = thread0 + 192u;
    LeftRow _405 = left_row(_379, min((_376 + naga_div(_401, 4u)), sizes._m0.at4), sizes);
    uint _406 = thread0 + 0u;
    next_left0 = load_left(_390, 0u + (naga_mod(_386, 4u) * 4u), sizes, buffer0);
    next_left64 = load_left(_395, 0u + (naga_mod(_391, 4u) * 4u), sizes, buffer0);
    next_left128 = load_left(_400, 0u + (naga_mod(_396, 4u) * 4u), sizes, buffer0);
    next_left192 = load_left(_405, 0u + (naga_mod(_401, 4u) * 4u), sizes, buffer0);
    next_right0 = load_right(_379, 0u + naga_div(_406, 4u), _371 + (naga_mod(_406, 4u) * 4u), buffer1);
    uint k = 0u;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(k < 36u))
        {
            break;
        }
        tiles[min((_386 + naga_div(_386, 4u)), 383u)] = next_left0;
        tiles[min((_391 + naga_div(_391, 4u)), 383u)] = next_left64;
        tiles[min((_396 + naga_div(_396, 4u)), 383u)] = next_left128;
        tiles[min((_401 + naga_div(_401, 4u)), 383u)] = next_left192;
        tiles[min((320u + _406), 383u)] = next_right0;
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 16u) < 36u)
        {
            next_left0 = load_left(_390, (k + 16u) + (naga_mod(_386, 4u) * 4u), sizes, buffer0);
            next_left64 = load_left(_395, (k + 16u) + (naga_mod(_391, 4u) * 4u), sizes, buffer0);
            next_left128 = load_left(_400, (k + 16u) + (naga_mod(_396, 4u) * 4u), sizes, buffer0);
            next_left192 = load_left(_405, (k + 16u) + (naga_mod(_401, 4u) * 4u), sizes, buffer0);
            next_right0 = load_right(_379, (k + 16u) + naga_div(_406, 4u), _371 + (naga_mod(_406, 4u) * 4u), buffer1);
        }
        uint _531 = (_384 * 5u) + (_385 * 4u);
        uint _534 = (320u + (_385 * 64u)) + _382;
        uint _538 = min((_534 + 0u), 383u);
        uint _542 = min((_534 + 4u), 383u);
        uint _546 = min((_534 + 8u), 383u);
        uint _550 = min((_534 + 12u), 383u);
        uint _554 = min((_531 + 0u), 383u);
        uint _558 = min((_531 + 80u), 383u);
        uint _562 = min((_531 + 160u), 383u);
        uint _566 = min((_531 + 240u), 383u);
        sum0_0 = fma(float4(tiles[_554].x), tiles[_538], sum0_0);
        sum0_0 = fma(float4(tiles[_554].y), tiles[_542], sum0_0);
        sum0_0 = fma(float4(tiles[_554].z), tiles[_546], sum0_0);
        sum0_0 = fma(float4(tiles[_554].w), tiles[_550], sum0_0);
        sum1_0 = fma(float4(tiles[_558].x), tiles[_538], sum1_0);
        sum1_0 = fma(float4(tiles[_558].y), tiles[_542], sum1_0);
        sum1_0 = fma(float4(tiles[_558].z), tiles[_546], sum1_0);
        sum1_0 = fma(float4(tiles[_558].w), tiles[_550], sum1_0);
        sum2_0 = fma(float4(tiles[_562].x), tiles[_538], sum2_0);
        sum2_0 = fma(float4(tiles[_562].y), tiles[_542], sum2_0);
        sum2_0 = fma(float4(tiles[_562].z), tiles[_546], sum2_0);
        sum2_0 = fma(float4(tiles[_562].w), tiles[_550], sum2_0);
        sum3_0 = fma(float4(tiles[_566].x), tiles[_538], sum3_0);
        sum3_0 = fma(float4(tiles[_566].y), tiles[_542], sum3_0);
        sum3_0 = fma(float4(tiles[_566].z), tiles[_546], sum3_0);
        sum3_0 = fma(float4(tiles[_566].w), tiles[_550], sum3_0);
        uint _636 = min((_534 + 16u), 383u);
        uint _640 = min((_534 + 20u), 383u);
        uint _644 = min((_534 + 24u), 383u);
        uint _648 = min((_534 + 28u), 383u);
        uint _652 = min((_531 + 1u), 383u);
        uint _656 = min((_531 + 81u), 383u);
        uint _660 = min((_531 + 161u), 383u);
        uint _664 = min((_531 + 241u), 383u);
        sum0_0 = fma(float4(tiles[_652].x), tiles[_636], sum0_0);
        sum0_0 = fma(float4(tiles[_652].y), tiles[_640], sum0_0);
        sum0_0 = fma(float4(tiles[_652].z), tiles[_644], sum0_0);
        sum0_0 = fma(float4(tiles[_652].w), tiles[_648], sum0_0);
        sum1_0 = fma(float4(tiles[_656].x), tiles[_636], sum1_0);
        sum1_0 = fma(float4(tiles[_656].y), tiles[_640], sum1_0);
        sum1_0 = fma(float4(tiles[_656].z), tiles[_644], sum1_0);
        sum1_0 = fma(float4(tiles[_656].w), tiles[_648], sum1_0);
        sum2_0 = fma(float4(tiles[_660].x), tiles[_636], sum2_0);
        sum2_0 = fma(float4(tiles[_660].y), tiles[_640], sum2_0);
        sum2_0 = fma(float4(tiles[_660].z), tiles[_644], sum2_0);
        sum2_0 = fma(float4(tiles[_660].w), tiles[_648], sum2_0);
        sum3_0 = fma(float4(tiles[_664].x), tiles[_636], sum3_0);
        sum3_0 = fma(float4(tiles[_664].y), tiles[_640], sum3_0);
        sum3_0 = fma(float4(tiles[_664].z), tiles[_644], sum3_0);
        sum3_0 = fma(float4(tiles[_664].w), tiles[_648], sum3_0);
        uint _734 = min((_534 + 32u), 383u);
        uint _738 = min((_534 + 36u), 383u);
        uint _742 = min((_534 + 40u), 383u);
        uint _746 = min((_534 + 44u), 383u);
        uint _750 = min((_531 + 2u), 383u);
        uint _754 = min((_531 + 82u), 383u);
        uint _758 = min((_531 + 162u), 383u);
        uint _762 = min((_531 + 242u), 383u);
        sum0_0 = fma(float4(tiles[_750].x), tiles[_734], sum0_0);
        sum0_0 = fma(float4(tiles[_750].y), tiles[_738], sum0_0);
        sum0_0 = fma(float4(tiles[_750].z), tiles[_742], sum0_0);
        sum0_0 = fma(float4(tiles[_750].w), tiles[_746], sum0_0);
        sum1_0 = fma(float4(tiles[_754].x), tiles[_734], sum1_0);
        sum1_0 = fma(float4(tiles[_754].y), tiles[_738], sum1_0);
        sum1_0 = fma(float4(tiles[_754].z), tiles[_742], sum1_0);
        sum1_0 = fma(float4(tiles[_754].w), tiles[_746], sum1_0);
        sum2_0 = fma(float4(tiles[_758].x), tiles[_734], sum2_0);
        sum2_0 = fma(float4(tiles[_758].y), tiles[_738], sum2_0);
        sum2_0 = fma(float4(tiles[_758].z), tiles[_742], sum2_0);
        sum2_0 = fma(float4(tiles[_758].w), tiles[_746], sum2_0);
        sum3_0 = fma(float4(tiles[_762].x), tiles[_734], sum3_0);
        sum3_0 = fma(float4(tiles[_762].y), tiles[_738], sum3_0);
        sum3_0 = fma(float4(tiles[_762].z), tiles[_742], sum3_0);
        sum3_0 = fma(float4(tiles[_762].w), tiles[_746], sum3_0);
        uint _832 = min((_534 + 48u), 383u);
        uint _836 = min((_534 + 52u), 383u);
        uint _840 = min((_534 + 56u), 383u);
        uint _844 = min((_534 + 60u), 383u);
        uint _848 = min((_531 + 3u), 383u);
        uint _852 = min((_531 + 83u), 383u);
        uint _856 = min((_531 + 163u), 383u);
        uint _860 = min((_531 + 243u), 383u);
        sum0_0 = fma(float4(tiles[_848].x), tiles[_832], sum0_0);
        sum0_0 = fma(float4(tiles[_848].y), tiles[_836], sum0_0);
        sum0_0 = fma(float4(tiles[_848].z), tiles[_840], sum0_0);
        sum0_0 = fma(float4(tiles[_848].w), tiles[_844], sum0_0);
        sum1_0 = fma(float4(tiles[_852].x), tiles[_832], sum1_0);
        sum1_0 = fma(float4(tiles[_852].y), tiles[_836], sum1_0);
        sum1_0 = fma(float4(tiles[_852].z), tiles[_840], sum1_0);
        sum1_0 = fma(float4(tiles[_852].w), tiles[_844], sum1_0);
        sum2_0 = fma(float4(tiles[_856].x), tiles[_832], sum2_0);
        sum2_0 = fma(float4(tiles[_856].y), tiles[_836], sum2_0);
        sum2_0 = fma(float4(tiles[_856].z), tiles[_840], sum2_0);
        sum2_0 = fma(float4(tiles[_856].w), tiles[_844], sum2_0);
        sum3_0 = fma(float4(tiles[_860].x), tiles[_832], sum3_0);
        sum3_0 = fma(float4(tiles[_860].y), tiles[_836], sum3_0);
        sum3_0 = fma(float4(tiles[_860].z), tiles[_840], sum3_0);
        sum3_0 = fma(float4(tiles[_860].w), tiles[_844], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 16u;
        continue;
    }
    uint _930 = (_376 + _384) + 0u;
    uint _933 = _371 + (4u * (_382 + 0u));
    uint _935 = (_376 + _384) + 16u;
    uint _938 = _371 + (4u * (_382 + 0u));
    uint _940 = (_376 + _384) + 32u;
    uint _943 = _371 + (4u * (_382 + 0u));
    uint _945 = (_376 + _384) + 48u;
    uint _948 = _371 + (4u * (_382 + 0u));
    store(layer, _930, _379, _933, finish(layer, _930, _379, _933, sum0_0), sizes, buffer2);
    store(layer, _935, _379, _938, finish(layer, _935, _379, _938, sum1_0), sizes, buffer2);
    store(layer, _940, _379, _943, finish(layer, _940, _379, _943, sum2_0), sizes, buffer2);
    store(layer, _945, _379, _948, finish(layer, _945, _379, _948, sum3_0), sizes, buffer2);
}

kernel void main0(const device _22& buffer0 [[buffer(0)]], const device _25& buffer1 [[buffer(1)]], device _30& buffer2 [[buffer(2)]], constant _19& sizes [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[384];
    uint _1766 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_1766 < sizes._m0.at5)
    {
        run(_1766, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, sizes, buffer0, buffer1, tiles, buffer2);
        return;
    }
    else
    {
        return;
    }
}
