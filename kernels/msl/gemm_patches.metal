// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: e3efd1900bcc0cb5fd06f801e9659e56965c2fc71857a6ed6630a9c29897c84a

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

struct _20
{
    Sizes _m0;
};

struct _23
{
    float4 _m0[1];
};

struct _26
{
    float4 _m0[1];
};

struct _31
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
Origin origin_of(uint pixel, constant _20& sizes)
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
LeftRow left_row(uint batch, uint row, constant _20& sizes)
{
    return LeftRow{ origin_of(row, sizes), batch * 4u };
}

static inline __attribute__((always_inline))
uint left_address(uint image, uint at0, uint at1, uint channel, constant _20& sizes)
{
    return ((0u + (at0 * sizes._m0.at6)) + (at1 * 2u)) + (naga_div(channel, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 left_fetch(uint image, uint at0, uint at1, uint channel, constant _20& sizes, const device _23& buffer0)
{
    return buffer0._m0[left_address(image, at0, at1, channel, sizes)];
}

static inline __attribute__((always_inline))
float4 left_quad(LeftRow row, uint k, constant _20& sizes, const device _23& buffer0)
{
    uint rest = 0u;
    bool inside = true;
    float4 value = float4(0.0);
    rest = k;
    uint _153 = naga_mod(rest, 4u);
    rest = naga_div(rest, 4u);
    uint _157 = naga_mod(rest, 3u);
    rest = naga_div(rest, 3u);
    uint _164 = row.origin.at0 + (rest * 1u);
    inside = inside && (_164 < sizes._m0.at1);
    uint _173 = row.origin.at1 + (_157 * 1u);
    inside = inside && (_173 < sizes._m0.at2);
    if (inside)
    {
        value = left_fetch(row.origin.image, _164, _173, row.first_channel + _153, sizes, buffer0);
    }
    return value;
}

static inline __attribute__((always_inline))
float4 load_left(LeftRow row, uint k, constant _20& sizes, const device _23& buffer0)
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
float4 right_fetch(uint batch, uint k, uint column, const device _26& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _26& buffer1)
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
void store_at(uint at, float4 value, device _31& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint row, uint batch, uint column, float4 value, constant _20& sizes, device _31& buffer2)
{
    bool _306 = false;
    bool _308 = false;
    if (row < sizes._m0.at7)
    {
        _306 = batch < 2u;
    }
    else
    {
        _306 = false;
    }
    if (_306)
    {
        _308 = column < 4u;
    }
    else
    {
        _308 = false;
    }
    if (_308)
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
void run(uint group, uint thread0, uint layer, uint layers, constant _20& sizes, const device _23& buffer0, const device _26& buffer1, threadgroup float4 (&tiles)[384], device _31& buffer2)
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
    uint _388 = naga_mod(group, 1u);
    uint _389 = _388 * 16u;
    uint _393 = naga_mod(naga_div(group, 1u), sizes._m0.at3);
    uint _394 = _393 * 64u;
    uint _397 = naga_div(group, sizes._m0.at3);
    uint _400 = naga_mod(thread0, 4u);
    uint _402 = naga_mod(naga_div(thread0, 4u), 16u);
    uint _403 = naga_div(thread0, 64u);
    uint _404 = thread0 + 0u;
    LeftRow _408 = left_row(_397, min((_394 + naga_div(_404, 4u)), sizes._m0.at4), sizes);
    uint _409 = thread0 + 64u;
    LeftRow _413 = left_row(_397, min((_394 + naga_div(_409, 4u)), sizes._m0.at4), sizes);
    uint _414 = thread0 + 128u;
    LeftRow _418 = left_row(_397, min((_394 + naga_div(_414, 4u)), sizes._m0.at4), sizes);
    uint _419 = thread0 + 192u;
    LeftRow _423 = left_row(_397, min((_394 + naga_div(_419, 4u)), sizes._m0.at4), sizes);
    uint _424 = thread0 + 0u;
    next_left0 = load_left(_408, 0u + (naga_mod(_404, 4u) * 4u), sizes, buffer0);
    next_left64 = load_left(_413, 0u + (naga_mod(_409, 4u) * 4u), sizes, buffer0);
    next_left128 = load_left(_418, 0u + (naga_mod(_414, 4u) * 4u), sizes, buffer0);
    next_left192 = load_left(_423, 0u + (naga_mod(_419, 4u) * 4u), sizes, buffer0);
    next_right0 = load_right(_397, 0u + naga_div(_424, 4u), _389 + (naga_mod(_424, 4u) * 4u), buffer1);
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
        tiles[min((_404 + naga_div(_404, 4u)), 383u)] = left_unpack(next_left0);
        tiles[min((_409 + naga_div(_409, 4u)), 383u)] = left_unpack(next_left64);
        tiles[min((_414 + naga_div(_414, 4u)), 383u)] = left_unpack(next_left128);
        tiles[min((_419 + naga_div(_419, 4u)), 383u)] = left_unpack(next_left192);
        tiles[min((320u + _424), 383u)] = right_unpack(next_right0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 16u) < 36u)
        {
            next_left0 = load_left(_408, (k + 16u) + (naga_mod(_404, 4u) * 4u), sizes, buffer0);
            next_left64 = load_left(_413, (k + 16u) + (naga_mod(_409, 4u) * 4u), sizes, buffer0);
            next_left128 = load_left(_418, (k + 16u) + (naga_mod(_414, 4u) * 4u), sizes, buffer0);
            next_left192 = load_left(_423, (k + 16u) + (naga_mod(_419, 4u) * 4u), sizes, buffer0);
            next_right0 = load_right(_397, (k + 16u) + naga_div(_424, 4u), _389 + (naga_mod(_424, 4u) * 4u), buffer1);
        }
        uint _554 = (_402 * 5u) + (_403 * 4u);
        uint _557 = (320u + (_403 * 64u)) + _400;
        uint _561 = min((_557 + 0u), 383u);
        uint _565 = min((_557 + 4u), 383u);
        uint _569 = min((_557 + 8u), 383u);
        uint _573 = min((_557 + 12u), 383u);
        uint _577 = min((_554 + 0u), 383u);
        uint _581 = min((_554 + 80u), 383u);
        uint _585 = min((_554 + 160u), 383u);
        uint _589 = min((_554 + 240u), 383u);
        sum0_0 = fma(float4(tiles[_577].x), tiles[_561], sum0_0);
        sum0_0 = fma(float4(tiles[_577].y), tiles[_565], sum0_0);
        sum0_0 = fma(float4(tiles[_577].z), tiles[_569], sum0_0);
        sum0_0 = fma(float4(tiles[_577].w), tiles[_573], sum0_0);
        sum1_0 = fma(float4(tiles[_581].x), tiles[_561], sum1_0);
        sum1_0 = fma(float4(tiles[_581].y), tiles[_565], sum1_0);
        sum1_0 = fma(float4(tiles[_581].z), tiles[_569], sum1_0);
        sum1_0 = fma(float4(tiles[_581].w), tiles[_573], sum1_0);
        sum2_0 = fma(float4(tiles[_585].x), tiles[_561], sum2_0);
        sum2_0 = fma(float4(tiles[_585].y), tiles[_565], sum2_0);
        sum2_0 = fma(float4(tiles[_585].z), tiles[_569], sum2_0);
        sum2_0 = fma(float4(tiles[_585].w), tiles[_573], sum2_0);
        sum3_0 = fma(float4(tiles[_589].x), tiles[_561], sum3_0);
        sum3_0 = fma(float4(tiles[_589].y), tiles[_565], sum3_0);
        sum3_0 = fma(float4(tiles[_589].z), tiles[_569], sum3_0);
        sum3_0 = fma(float4(tiles[_589].w), tiles[_573], sum3_0);
        uint _659 = min((_557 + 16u), 383u);
        uint _663 = min((_557 + 20u), 383u);
        uint _667 = min((_557 + 24u), 383u);
        uint _671 = min((_557 + 28u), 383u);
        uint _675 = min((_554 + 1u), 383u);
        uint _679 = min((_554 + 81u), 383u);
        uint _683 = min((_554 + 161u), 383u);
        uint _687 = min((_554 + 241u), 383u);
        sum0_0 = fma(float4(tiles[_675].x), tiles[_659], sum0_0);
        sum0_0 = fma(float4(tiles[_675].y), tiles[_663], sum0_0);
        sum0_0 = fma(float4(tiles[_675].z), tiles[_667], sum0_0);
        sum0_0 = fma(float4(tiles[_675].w), tiles[_671], sum0_0);
        sum1_0 = fma(float4(tiles[_679].x), tiles[_659], sum1_0);
        sum1_0 = fma(float4(tiles[_679].y), tiles[_663], sum1_0);
        sum1_0 = fma(float4(tiles[_679].z), tiles[_667], sum1_0);
        sum1_0 = fma(float4(tiles[_679].w), tiles[_671], sum1_0);
        sum2_0 = fma(float4(tiles[_683].x), tiles[_659], sum2_0);
        sum2_0 = fma(float4(tiles[_683].y), tiles[_663], sum2_0);
        sum2_0 = fma(float4(tiles[_683].z), tiles[_667], sum2_0);
        sum2_0 = fma(float4(tiles[_683].w), tiles[_671], sum2_0);
        sum3_0 = fma(float4(tiles[_687].x), tiles[_659], sum3_0);
        sum3_0 = fma(float4(tiles[_687].y), tiles[_663], sum3_0);
        sum3_0 = fma(float4(tiles[_687].z), tiles[_667], sum3_0);
        sum3_0 = fma(float4(tiles[_687].w), tiles[_671], sum3_0);
        uint _757 = min((_557 + 32u), 383u);
        uint _761 = min((_557 + 36u), 383u);
        uint _765 = min((_557 + 40u), 383u);
        uint _769 = min((_557 + 44u), 383u);
        uint _773 = min((_554 + 2u), 383u);
        uint _777 = min((_554 + 82u), 383u);
        uint _781 = min((_554 + 162u), 383u);
        uint _785 = min((_554 + 242u), 383u);
        sum0_0 = fma(float4(tiles[_773].x), tiles[_757], sum0_0);
        sum0_0 = fma(float4(tiles[_773].y), tiles[_761], sum0_0);
        sum0_0 = fma(float4(tiles[_773].z), tiles[_765], sum0_0);
        sum0_0 = fma(float4(tiles[_773].w), tiles[_769], sum0_0);
        sum1_0 = fma(float4(tiles[_777].x), tiles[_757], sum1_0);
        sum1_0 = fma(float4(tiles[_777].y), tiles[_761], sum1_0);
        sum1_0 = fma(float4(tiles[_777].z), tiles[_765], sum1_0);
        sum1_0 = fma(float4(tiles[_777].w), tiles[_769], sum1_0);
        sum2_0 = fma(float4(tiles[_781].x), tiles[_757], sum2_0);
        sum2_0 = fma(float4(tiles[_781].y), tiles[_761], sum2_0);
        sum2_0 = fma(float4(tiles[_781].z), tiles[_765], sum2_0);
        sum2_0 = fma(float4(tiles[_781].w), tiles[_769], sum2_0);
        sum3_0 = fma(float4(tiles[_785].x), tiles[_757], sum3_0);
        sum3_0 = fma(float4(tiles[_785].y), tiles[_761], sum3_0);
        sum3_0 = fma(float4(tiles[_785].z), tiles[_765], sum3_0);
        sum3_0 = fma(float4(tiles[_785].w), tiles[_769], sum3_0);
        uint _855 = min((_557 + 48u), 383u);
        uint _859 = min((_557 + 52u), 383u);
        uint _863 = min((_557 + 56u), 383u);
        uint _867 = min((_557 + 60u), 383u);
        uint _871 = min((_554 + 3u), 383u);
        uint _875 = min((_554 + 83u), 383u);
        uint _879 = min((_554 + 163u), 383u);
        uint _883 = min((_554 + 243u), 383u);
        sum0_0 = fma(float4(tiles[_871].x), tiles[_855], sum0_0);
        sum0_0 = fma(float4(tiles[_871].y), tiles[_859], sum0_0);
        sum0_0 = fma(float4(tiles[_871].z), tiles[_863], sum0_0);
        sum0_0 = fma(float4(tiles[_871].w), tiles[_867], sum0_0);
        sum1_0 = fma(float4(tiles[_875].x), tiles[_855], sum1_0);
        sum1_0 = fma(float4(tiles[_875].y), tiles[_859], sum1_0);
        sum1_0 = fma(float4(tiles[_875].z), tiles[_863], sum1_0);
        sum1_0 = fma(float4(tiles[_875].w), tiles[_867], sum1_0);
        sum2_0 = fma(float4(tiles[_879].x), tiles[_855], sum2_0);
        sum2_0 = fma(float4(tiles[_879].y), tiles[_859], sum2_0);
        sum2_0 = fma(float4(tiles[_879].z), tiles[_863], sum2_0);
        sum2_0 = fma(float4(tiles[_879].w), tiles[_867], sum2_0);
        sum3_0 = fma(float4(tiles[_883].x), tiles[_855], sum3_0);
        sum3_0 = fma(float4(tiles[_883].y), tiles[_859], sum3_0);
        sum3_0 = fma(float4(tiles[_883].z), tiles[_863], sum3_0);
        sum3_0 = fma(float4(tiles[_883].w), tiles[_867], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 16u;
        continue;
    }
    uint _953 = (_394 + _402) + 0u;
    uint _956 = _389 + (4u * (_400 + 0u));
    uint _958 = (_394 + _402) + 16u;
    uint _961 = _389 + (4u * (_400 + 0u));
    uint _963 = (_394 + _402) + 32u;
    uint _966 = _389 + (4u * (_400 + 0u));
    uint _968 = (_394 + _402) + 48u;
    uint _971 = _389 + (4u * (_400 + 0u));
    store(layer, _953, _397, _956, finish(layer, _953, _397, _956, sum0_0), sizes, buffer2);
    store(layer, _958, _397, _961, finish(layer, _958, _397, _961, sum1_0), sizes, buffer2);
    store(layer, _963, _397, _966, finish(layer, _963, _397, _966, sum2_0), sizes, buffer2);
    store(layer, _968, _397, _971, finish(layer, _968, _397, _971, sum3_0), sizes, buffer2);
}

kernel void main0(const device _23& buffer0 [[buffer(0)]], const device _26& buffer1 [[buffer(1)]], device _31& buffer2 [[buffer(2)]], constant _20& sizes [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[384];
    uint _1838 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_1838 < sizes._m0.at5)
    {
        run(_1838, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, sizes, buffer0, buffer1, tiles, buffer2);
        return;
    }
    else
    {
        return;
    }
}
