// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: 0a0fe460daf5efbbafa292c2c8e9426fa959b9ceaf07e5b69c4ff35140448a64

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

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _25
{
    Sizes _m0;
};

struct _28
{
    float4 _m0[1];
};

struct _31
{
    float4 _m0[1];
};

struct _36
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
Origin origin_of(uint pixel, constant _25& sizes)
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
LeftRow left_row(uint batch, uint row, constant _25& sizes)
{
    return LeftRow{ origin_of(row, sizes), batch * 4u };
}

static inline __attribute__((always_inline))
uint left_address(uint image, uint at0, uint at1, uint channel, constant _25& sizes)
{
    return ((0u + (at0 * sizes._m0.at6)) + (at1 * 2u)) + (naga_div(channel, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 left_fetch(uint image, uint at0, uint at1, uint channel, constant _25& sizes, const device _28& buffer0)
{
    return buffer0._m0[left_address(image, at0, at1, channel, sizes)];
}

static inline __attribute__((always_inline))
float4 left_quad(LeftRow row, uint k, constant _25& sizes, const device _28& buffer0)
{
    uint rest = 0u;
    bool inside = true;
    float4 value = float4(0.0);
    rest = k;
    uint _157 = naga_mod(rest, 4u);
    rest = naga_div(rest, 4u);
    uint _161 = naga_mod(rest, 3u);
    rest = naga_div(rest, 3u);
    uint _168 = row.origin.at0 + (rest * 1u);
    inside = inside && (_168 < sizes._m0.at1);
    uint _177 = row.origin.at1 + (_161 * 1u);
    inside = inside && (_177 < sizes._m0.at2);
    if (inside)
    {
        value = left_fetch(row.origin.image, _168, _177, row.first_channel + _157, sizes, buffer0);
    }
    return value;
}

static inline __attribute__((always_inline))
float4 load_left(LeftRow row, uint k, constant _25& sizes, const device _28& buffer0)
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
float4 right_fetch(uint batch, uint k, uint column, const device _31& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _31& buffer1)
{
    float4 value = float4(0.0);
    if (k < 36u)
    {
        value = right_fetch(batch, k, min(column, 0u), buffer1);
    }
    return value;
}

static inline __attribute__((always_inline))
float4 left_unpack(float4 held)
{
    return held;
}

static inline __attribute__((always_inline))
float4 right_unpack(float4 held)
{
    return held;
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
void store_at(uint at, float4 value, device _36& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint row, uint batch, uint column, float4 value, constant _25& sizes, device _36& buffer2)
{
    bool _310 = false;
    bool _312 = false;
    if (row < sizes._m0.at7)
    {
        _310 = batch < 2u;
    }
    else
    {
        _310 = false;
    }
    if (_310)
    {
        _312 = column < 4u;
    }
    else
    {
        _312 = false;
    }
    if (_312)
    {
        store_at(store_address(layer, row, batch, column), value, buffer2);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, constant _25& sizes, const device _28& buffer0, const device _31& buffer1, threadgroup float4 (&tiles)[384], device _36& buffer2)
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
    uint _392 = naga_mod(group, 1u);
    uint _393 = _392 * 16u;
    uint _397 = naga_mod(naga_div(group, 1u), sizes._m0.at3);
    uint _398 = _397 * 64u;
    uint _401 = naga_div(group, sizes._m0.at3);
    uint _404 = naga_mod(thread0, 4u);
    uint _406 = naga_mod(naga_div(thread0, 4u), 16u);
    uint _407 = naga_div(thread0, 64u);
    uint _408 = thread0 + 0u;
    LeftRow _412 = left_row(_401, min((_398 + naga_div(_408, 4u)), sizes._m0.at4), sizes);
    uint _413 = thread0 + 64u;
    LeftRow _417 = left_row(_401, min((_398 + naga_div(_413, 4u)), sizes._m0.at4), sizes);
    uint _418 = thread0 + 128u;
    LeftRow _422 = left_row(_401, min((_398 + naga_div(_418, 4u)), sizes._m0.at4), sizes);
    uint _423 = thread0 + 192u;
    LeftRow _427 = left_row(_401, min((_398 + naga_div(_423, 4u)), sizes._m0.at4), sizes);
    uint _428 = thread0 + 0u;
    next_left0 = load_left(_412, 0u + (naga_mod(_408, 4u) * 4u), sizes, buffer0);
    next_left64 = load_left(_417, 0u + (naga_mod(_413, 4u) * 4u), sizes, buffer0);
    next_left128 = load_left(_422, 0u + (naga_mod(_418, 4u) * 4u), sizes, buffer0);
    next_left192 = load_left(_427, 0u + (naga_mod(_423, 4u) * 4u), sizes, buffer0);
    next_right0 = load_right(_401, 0u + naga_div(_428, 4u), _393 + (naga_mod(_428, 4u) * 4u), buffer1);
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
        tiles[min((_408 + naga_div(_408, 4u)), 383u)] = left_unpack(next_left0);
        tiles[min((_413 + naga_div(_413, 4u)), 383u)] = left_unpack(next_left64);
        tiles[min((_418 + naga_div(_418, 4u)), 383u)] = left_unpack(next_left128);
        tiles[min((_423 + naga_div(_423, 4u)), 383u)] = left_unpack(next_left192);
        tiles[min((320u + _428), 383u)] = right_unpack(next_right0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 16u) < 36u)
        {
            next_left0 = load_left(_412, (k + 16u) + (naga_mod(_408, 4u) * 4u), sizes, buffer0);
            next_left64 = load_left(_417, (k + 16u) + (naga_mod(_413, 4u) * 4u), sizes, buffer0);
            next_left128 = load_left(_422, (k + 16u) + (naga_mod(_418, 4u) * 4u), sizes, buffer0);
            next_left192 = load_left(_427, (k + 16u) + (naga_mod(_423, 4u) * 4u), sizes, buffer0);
            next_right0 = load_right(_401, (k + 16u) + naga_div(_428, 4u), _393 + (naga_mod(_428, 4u) * 4u), buffer1);
        }
        uint _558 = (_406 * 5u) + (_407 * 4u);
        uint _561 = (320u + (_407 * 64u)) + _404;
        uint _565 = min((_561 + 0u), 383u);
        uint _569 = min((_561 + 4u), 383u);
        uint _573 = min((_561 + 8u), 383u);
        uint _577 = min((_561 + 12u), 383u);
        uint _581 = min((_558 + 0u), 383u);
        uint _585 = min((_558 + 80u), 383u);
        uint _589 = min((_558 + 160u), 383u);
        uint _593 = min((_558 + 240u), 383u);
        sum0_0 = fma(float4(tiles[_581].x), tiles[_565], sum0_0);
        sum0_0 = fma(float4(tiles[_581].y), tiles[_569], sum0_0);
        sum0_0 = fma(float4(tiles[_581].z), tiles[_573], sum0_0);
        sum0_0 = fma(float4(tiles[_581].w), tiles[_577], sum0_0);
        sum1_0 = fma(float4(tiles[_585].x), tiles[_565], sum1_0);
        sum1_0 = fma(float4(tiles[_585].y), tiles[_569], sum1_0);
        sum1_0 = fma(float4(tiles[_585].z), tiles[_573], sum1_0);
        sum1_0 = fma(float4(tiles[_585].w), tiles[_577], sum1_0);
        sum2_0 = fma(float4(tiles[_589].x), tiles[_565], sum2_0);
        sum2_0 = fma(float4(tiles[_589].y), tiles[_569], sum2_0);
        sum2_0 = fma(float4(tiles[_589].z), tiles[_573], sum2_0);
        sum2_0 = fma(float4(tiles[_589].w), tiles[_577], sum2_0);
        sum3_0 = fma(float4(tiles[_593].x), tiles[_565], sum3_0);
        sum3_0 = fma(float4(tiles[_593].y), tiles[_569], sum3_0);
        sum3_0 = fma(float4(tiles[_593].z), tiles[_573], sum3_0);
        sum3_0 = fma(float4(tiles[_593].w), tiles[_577], sum3_0);
        uint _663 = min((_561 + 16u), 383u);
        uint _667 = min((_561 + 20u), 383u);
        uint _671 = min((_561 + 24u), 383u);
        uint _675 = min((_561 + 28u), 383u);
        uint _679 = min((_558 + 1u), 383u);
        uint _683 = min((_558 + 81u), 383u);
        uint _687 = min((_558 + 161u), 383u);
        uint _691 = min((_558 + 241u), 383u);
        sum0_0 = fma(float4(tiles[_679].x), tiles[_663], sum0_0);
        sum0_0 = fma(float4(tiles[_679].y), tiles[_667], sum0_0);
        sum0_0 = fma(float4(tiles[_679].z), tiles[_671], sum0_0);
        sum0_0 = fma(float4(tiles[_679].w), tiles[_675], sum0_0);
        sum1_0 = fma(float4(tiles[_683].x), tiles[_663], sum1_0);
        sum1_0 = fma(float4(tiles[_683].y), tiles[_667], sum1_0);
        sum1_0 = fma(float4(tiles[_683].z), tiles[_671], sum1_0);
        sum1_0 = fma(float4(tiles[_683].w), tiles[_675], sum1_0);
        sum2_0 = fma(float4(tiles[_687].x), tiles[_663], sum2_0);
        sum2_0 = fma(float4(tiles[_687].y), tiles[_667], sum2_0);
        sum2_0 = fma(float4(tiles[_687].z), tiles[_671], sum2_0);
        sum2_0 = fma(float4(tiles[_687].w), tiles[_675], sum2_0);
        sum3_0 = fma(float4(tiles[_691].x), tiles[_663], sum3_0);
        sum3_0 = fma(float4(tiles[_691].y), tiles[_667], sum3_0);
        sum3_0 = fma(float4(tiles[_691].z), tiles[_671], sum3_0);
        sum3_0 = fma(float4(tiles[_691].w), tiles[_675], sum3_0);
        uint _761 = min((_561 + 32u), 383u);
        uint _765 = min((_561 + 36u), 383u);
        uint _769 = min((_561 + 40u), 383u);
        uint _773 = min((_561 + 44u), 383u);
        uint _777 = min((_558 + 2u), 383u);
        uint _781 = min((_558 + 82u), 383u);
        uint _785 = min((_558 + 162u), 383u);
        uint _789 = min((_558 + 242u), 383u);
        sum0_0 = fma(float4(tiles[_777].x), tiles[_761], sum0_0);
        sum0_0 = fma(float4(tiles[_777].y), tiles[_765], sum0_0);
        sum0_0 = fma(float4(tiles[_777].z), tiles[_769], sum0_0);
        sum0_0 = fma(float4(tiles[_777].w), tiles[_773], sum0_0);
        sum1_0 = fma(float4(tiles[_781].x), tiles[_761], sum1_0);
        sum1_0 = fma(float4(tiles[_781].y), tiles[_765], sum1_0);
        sum1_0 = fma(float4(tiles[_781].z), tiles[_769], sum1_0);
        sum1_0 = fma(float4(tiles[_781].w), tiles[_773], sum1_0);
        sum2_0 = fma(float4(tiles[_785].x), tiles[_761], sum2_0);
        sum2_0 = fma(float4(tiles[_785].y), tiles[_765], sum2_0);
        sum2_0 = fma(float4(tiles[_785].z), tiles[_769], sum2_0);
        sum2_0 = fma(float4(tiles[_785].w), tiles[_773], sum2_0);
        sum3_0 = fma(float4(tiles[_789].x), tiles[_761], sum3_0);
        sum3_0 = fma(float4(tiles[_789].y), tiles[_765], sum3_0);
        sum3_0 = fma(float4(tiles[_789].z), tiles[_769], sum3_0);
        sum3_0 = fma(float4(tiles[_789].w), tiles[_773], sum3_0);
        uint _859 = min((_561 + 48u), 383u);
        uint _863 = min((_561 + 52u), 383u);
        uint _867 = min((_561 + 56u), 383u);
        uint _871 = min((_561 + 60u), 383u);
        uint _875 = min((_558 + 3u), 383u);
        uint _879 = min((_558 + 83u), 383u);
        uint _883 = min((_558 + 163u), 383u);
        uint _887 = min((_558 + 243u), 383u);
        sum0_0 = fma(float4(tiles[_875].x), tiles[_859], sum0_0);
        sum0_0 = fma(float4(tiles[_875].y), tiles[_863], sum0_0);
        sum0_0 = fma(float4(tiles[_875].z), tiles[_867], sum0_0);
        sum0_0 = fma(float4(tiles[_875].w), tiles[_871], sum0_0);
        sum1_0 = fma(float4(tiles[_879].x), tiles[_859], sum1_0);
        sum1_0 = fma(float4(tiles[_879].y), tiles[_863], sum1_0);
        sum1_0 = fma(float4(tiles[_879].z), tiles[_867], sum1_0);
        sum1_0 = fma(float4(tiles[_879].w), tiles[_871], sum1_0);
        sum2_0 = fma(float4(tiles[_883].x), tiles[_859], sum2_0);
        sum2_0 = fma(float4(tiles[_883].y), tiles[_863], sum2_0);
        sum2_0 = fma(float4(tiles[_883].z), tiles[_867], sum2_0);
        sum2_0 = fma(float4(tiles[_883].w), tiles[_871], sum2_0);
        sum3_0 = fma(float4(tiles[_887].x), tiles[_859], sum3_0);
        sum3_0 = fma(float4(tiles[_887].y), tiles[_863], sum3_0);
        sum3_0 = fma(float4(tiles[_887].z), tiles[_867], sum3_0);
        sum3_0 = fma(float4(tiles[_887].w), tiles[_871], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 16u;
        continue;
    }
    uint _957 = (_398 + _406) + 0u;
    uint _960 = _393 + (4u * (_404 + 0u));
    uint _962 = (_398 + _406) + 16u;
    uint _965 = _393 + (4u * (_404 + 0u));
    uint _967 = (_398 + _406) + 32u;
    uint _970 = _393 + (4u * (_404 + 0u));
    uint _972 = (_398 + _406) + 48u;
    uint _975 = _393 + (4u * (_404 + 0u));
    store(layer, _957, _401, _960, finish(layer, _957, _401, _960, sum0_0), sizes, buffer2);
    store(layer, _962, _401, _965, finish(layer, _962, _401, _965, sum1_0), sizes, buffer2);
    store(layer, _967, _401, _970, finish(layer, _967, _401, _970, sum2_0), sizes, buffer2);
    store(layer, _972, _401, _975, finish(layer, _972, _401, _975, sum3_0), sizes, buffer2);
}

kernel void main0(const device _28& buffer0 [[buffer(0)]], const device _31& buffer1 [[buffer(1)]], device _36& buffer2 [[buffer(2)]], constant _25& sizes [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[384];
    uint _2272 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_2272 < sizes._m0.at5)
    {
        run(_2272, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, sizes, buffer0, buffer1, tiles, buffer2);
        return;
    }
    else
    {
        return;
    }
}
