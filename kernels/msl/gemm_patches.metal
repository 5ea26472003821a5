// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: 6efe5a79b87354617273fc48fc6702ad68c1f89b7c4c5c9d55f1a4553ba60b44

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
    uint _159 = naga_mod(rest, 4u);
    rest = naga_div(rest, 4u);
    uint _163 = naga_mod(rest, 3u);
    rest = naga_div(rest, 3u);
    uint _170 = row.origin.at0 + (rest * 1u);
    inside = inside && (_170 < sizes._m0.at1);
    uint _179 = row.origin.at1 + (_163 * 1u);
    inside = inside && (_179 < sizes._m0.at2);
    if (inside)
    {
        value = left_fetch(row.origin.image, _170, _179, row.first_channel + _159, sizes, buffer0);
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
    bool _316 = false;
    bool _318 = false;
    if (row < sizes._m0.at7)
    {
        _316 = batch < 2u;
    }
    else
    {
        _316 = false;
    }
    if (_316)
    {
        _318 = column < 4u;
    }
    else
    {
        _318 = false;
    }
    if (_318)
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
    uint _398 = naga_mod(group, 1u);
    uint _399 = _398 * 16u;
    uint _403 = naga_mod(naga_div(group, 1u), sizes._m0.at3);
    uint _404 = _403 * 64u;
    uint _407 = naga_div(group, sizes._m0.at3);
    uint _410 = naga_mod(thread0, 4u);
    uint _412 = naga_mod(naga_div(thread0, 4u), 16u);
    uint _413 = naga_div(thread0, 64u);
    uint _414 = thread0 + 0u;
    LeftRow _418 = left_row(_407, min((_404 + naga_div(_414, 4u)), sizes._m0.at4), sizes);
    uint _419 = thread0 + 64u;
    LeftRow _423 = left_row(_407, min((_404 + naga_div(_419, 4u)), sizes._m0.at4), sizes);
    uint _424 = thread0 + 128u;
    LeftRow _428 = left_row(_407, min((_404 + naga_div(_424, 4u)), sizes._m0.at4), sizes);
    uint _429 = thread0 + 192u;
    LeftRow _433 = left_row(_407, min((_404 + naga_div(_429, 4u)), sizes._m0.at4), sizes);
    uint _434 = thread0 + 0u;
    next_left0 = load_left(_418, 0u + (naga_mod(_414, 4u) * 4u), sizes, buffer0);
    next_left64 = load_left(_423, 0u + (naga_mod(_419, 4u) * 4u), sizes, buffer0);
    next_left128 = load_left(_428, 0u + (naga_mod(_424, 4u) * 4u), sizes, buffer0);
    next_left192 = load_left(_433, 0u + (naga_mod(_429, 4u) * 4u), sizes, buffer0);
    next_right0 = load_right(_407, 0u + naga_div(_434, 4u), _399 + (naga_mod(_434, 4u) * 4u), buffer1);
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
        tiles[min((_414 + naga_div(_414, 4u)), 383u)] = left_unpack(next_left0);
        tiles[min((_419 + naga_div(_419, 4u)), 383u)] = left_unpack(next_left64);
        tiles[min((_424 + naga_div(_424, 4u)), 383u)] = left_unpack(next_left128);
        tiles[min((_429 + naga_div(_429, 4u)), 383u)] = left_unpack(next_left192);
        tiles[min((320u + _434), 383u)] = right_unpack(next_right0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 16u) < 36u)
        {
            next_left0 = load_left(_418, (k + 16u) + (naga_mod(_414, 4u) * 4u), sizes, buffer0);
            next_left64 = load_left(_423, (k + 16u) + (naga_mod(_419, 4u) * 4u), sizes, buffer0);
            next_left128 = load_left(_428, (k + 16u) + (naga_mod(_424, 4u) * 4u), sizes, buffer0);
            next_left192 = load_left(_433, (k + 16u) + (naga_mod(_429, 4u) * 4u), sizes, buffer0);
            next_right0 = load_right(_407, (k + 16u) + naga_div(_434, 4u), _399 + (naga_mod(_434, 4u) * 4u), buffer1);
        }
        uint _564 = (_412 * 5u) + (_413 * 4u);
        uint _567 = (320u + (_413 * 64u)) + _410;
        uint _571 = min((_567 + 0u), 383u);
        uint _575 = min((_567 + 4u), 383u);
        uint _579 = min((_567 + 8u), 383u);
        uint _583 = min((_567 + 12u), 383u);
        uint _587 = min((_564 + 0u), 383u);
        uint _591 = min((_564 + 80u), 383u);
        uint _595 = min((_564 + 160u), 383u);
        uint _599 = min((_564 + 240u), 383u);
        sum0_0 = fma(float4(tiles[_587].x), tiles[_571], sum0_0);
        sum0_0 = fma(float4(tiles[_587].y), tiles[_575], sum0_0);
        sum0_0 = fma(float4(tiles[_587].z), tiles[_579], sum0_0);
        sum0_0 = fma(float4(tiles[_587].w), tiles[_583], sum0_0);
        sum1_0 = fma(float4(tiles[_591].x), tiles[_571], sum1_0);
        sum1_0 = fma(float4(tiles[_591].y), tiles[_575], sum1_0);
        sum1_0 = fma(float4(tiles[_591].z), tiles[_579], sum1_0);
        sum1_0 = fma(float4(tiles[_591].w), tiles[_583], sum1_0);
        sum2_0 = fma(float4(tiles[_595].x), tiles[_571], sum2_0);
        sum2_0 = fma(float4(tiles[_595].y), tiles[_575], sum2_0);
        sum2_0 = fma(float4(tiles[_595].z), tiles[_579], sum2_0);
        sum2_0 = fma(float4(tiles[_595].w), tiles[_583], sum2_0);
        sum3_0 = fma(float4(tiles[_599].x), tiles[_571], sum3_0);
        sum3_0 = fma(float4(tiles[_599].y), tiles[_575], sum3_0);
        sum3_0 = fma(float4(tiles[_599].z), tiles[_579], sum3_0);
        sum3_0 = fma(float4(tiles[_599].w), tiles[_583], sum3_0);
        uint _669 = min((_567 + 16u), 383u);
        uint _673 = min((_567 + 20u), 383u);
        uint _677 = min((_567 + 24u), 383u);
        uint _681 = min((_567 + 28u), 383u);
        uint _685 = min((_564 + 1u), 383u);
        uint _689 = min((_564 + 81u), 383u);
        uint _693 = min((_564 + 161u), 383u);
        uint _697 = min((_564 + 241u), 383u);
        sum0_0 = fma(float4(tiles[_685].x), tiles[_669], sum0_0);
        sum0_0 = fma(float4(tiles[_685].y), tiles[_673], sum0_0);
        sum0_0 = fma(float4(tiles[_685].z), tiles[_677], sum0_0);
        sum0_0 = fma(float4(tiles[_685].w), tiles[_681], sum0_0);
        sum1_0 = fma(float4(tiles[_689].x), tiles[_669], sum1_0);
        sum1_0 = fma(float4(tiles[_689].y), tiles[_673], sum1_0);
        sum1_0 = fma(float4(tiles[_689].z), tiles[_677], sum1_0);
        sum1_0 = fma(float4(tiles[_689].w), tiles[_681], sum1_0);
        sum2_0 = fma(float4(tiles[_693].x), tiles[_669], sum2_0);
        sum2_0 = fma(float4(tiles[_693].y), tiles[_673], sum2_0);
        sum2_0 = fma(float4(tiles[_693].z), tiles[_677], sum2_0);
        sum2_0 = fma(float4(tiles[_693].w), tiles[_681], sum2_0);
        sum3_0 = fma(float4(tiles[_697].x), tiles[_669], sum3_0);
        sum3_0 = fma(float4(tiles[_697].y), tiles[_673], sum3_0);
        sum3_0 = fma(float4(tiles[_697].z), tiles[_677], sum3_0);
        sum3_0 = fma(float4(tiles[_697].w), tiles[_681], sum3_0);
        uint _767 = min((_567 + 32u), 383u);
        uint _771 = min((_567 + 36u), 383u);
        uint _775 = min((_567 + 40u), 383u);
        uint _779 = min((_567 + 44u), 383u);
        uint _783 = min((_564 + 2u), 383u);
        uint _787 = min((_564 + 82u), 383u);
        uint _791 = min((_564 + 162u), 383u);
        uint _795 = min((_564 + 242u), 383u);
        sum0_0 = fma(float4(tiles[_783].x), tiles[_767], sum0_0);
        sum0_0 = fma(float4(tiles[_783].y), tiles[_771], sum0_0);
        sum0_0 = fma(float4(tiles[_783].z), tiles[_775], sum0_0);
        sum0_0 = fma(float4(tiles[_783].w), tiles[_779], sum0_0);
        sum1_0 = fma(float4(tiles[_787].x), tiles[_767], sum1_0);
        sum1_0 = fma(float4(tiles[_787].y), tiles[_771], sum1_0);
        sum1_0 = fma(float4(tiles[_787].z), tiles[_775], sum1_0);
        sum1_0 = fma(float4(tiles[_787].w), tiles[_779], sum1_0);
        sum2_0 = fma(float4(tiles[_791].x), tiles[_767], sum2_0);
        sum2_0 = fma(float4(tiles[_791].y), tiles[_771], sum2_0);
        sum2_0 = fma(float4(tiles[_791].z), tiles[_775], sum2_0);
        sum2_0 = fma(float4(tiles[_791].w), tiles[_779], sum2_0);
        sum3_0 = fma(float4(tiles[_795].x), tiles[_767], sum3_0);
        sum3_0 = fma(float4(tiles[_795].y), tiles[_771], sum3_0);
        sum3_0 = fma(float4(tiles[_795].z), tiles[_775], sum3_0);
        sum3_0 = fma(float4(tiles[_795].w), tiles[_779], sum3_0);
        uint _865 = min((_567 + 48u), 383u);
        uint _869 = min((_567 + 52u), 383u);
        uint _873 = min((_567 + 56u), 383u);
        uint _877 = min((_567 + 60u), 383u);
        uint _881 = min((_564 + 3u), 383u);
        uint _885 = min((_564 + 83u), 383u);
        uint _889 = min((_564 + 163u), 383u);
        uint _893 = min((_564 + 243u), 383u);
        sum0_0 = fma(float4(tiles[_881].x), tiles[_865], sum0_0);
        sum0_0 = fma(float4(tiles[_881].y), tiles[_869], sum0_0);
        sum0_0 = fma(float4(tiles[_881].z), tiles[_873], sum0_0);
        sum0_0 = fma(float4(tiles[_881].w), tiles[_877], sum0_0);
        sum1_0 = fma(float4(tiles[_885].x), tiles[_865], sum1_0);
        sum1_0 = fma(float4(tiles[_885].y), tiles[_869], sum1_0);
        sum1_0 = fma(float4(tiles[_885].z), tiles[_873], sum1_0);
        sum1_0 = fma(float4(tiles[_885].w), tiles[_877], sum1_0);
        sum2_0 = fma(float4(tiles[_889].x), tiles[_865], sum2_0);
        sum2_0 = fma(float4(tiles[_889].y), tiles[_869], sum2_0);
        sum2_0 = fma(float4(tiles[_889].z), tiles[_873], sum2_0);
        sum2_0 = fma(float4(tiles[_889].w), tiles[_877], sum2_0);
        sum3_0 = fma(float4(tiles[_893].x), tiles[_865], sum3_0);
        sum3_0 = fma(float4(tiles[_893].y), tiles[_869], sum3_0);
        sum3_0 = fma(float4(tiles[_893].z), tiles[_873], sum3_0);
        sum3_0 = fma(float4(tiles[_893].w), tiles[_877], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 16u;
        continue;
    }
    uint _963 = (_404 + _412) + 0u;
    uint _966 = _399 + (4u * (_410 + 0u));
    uint _968 = (_404 + _412) + 16u;
    uint _971 = _399 + (4u * (_410 + 0u));
    uint _973 = (_404 + _412) + 32u;
    uint _976 = _399 + (4u * (_410 + 0u));
    uint _978 = (_404 + _412) + 48u;
    uint _981 = _399 + (4u * (_410 + 0u));
    store(layer, _963, _407, _966, finish(layer, _963, _407, _966, sum0_0), sizes, buffer2);
    store(layer, _968, _407, _971, finish(layer, _968, _407, _971, sum1_0), sizes, buffer2);
    store(layer, _973, _407, _976, finish(layer, _973, _407, _976, sum2_0), sizes, buffer2);
    store(layer, _978, _407, _981, finish(layer, _978, _407, _981, sum3_0), sizes, buffer2);
}

kernel void main0(const device _28& buffer0 [[buffer(0)]], const device _31& buffer1 [[buffer(1)]], device _36& buffer2 [[buffer(2)]], constant _25& sizes [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[384];
    uint _2344 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_2344 < sizes._m0.at5)
    {
        run(_2344, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, sizes, buffer0, buffer1, tiles, buffer2);
        return;
    }
    else
    {
        return;
    }
}
