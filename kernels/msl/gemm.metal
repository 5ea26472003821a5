// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: b442d0c30975cbf19dbac76a145fd238f89dd3c0a38d5c2c4dc7260d6e50f5e7

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct _18
{
    float _m0[1];
};

struct _21
{
    float4 _m0[1];
};

struct _26
{
    float _m0[1];
};

struct _29
{
    float _m0[1];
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
uint2 left_row(uint batch, uint row)
{
    return uint2(batch, row);
}

static inline __attribute__((always_inline))
uint left_address(uint batch, uint row, uint k)
{
    return (0u + (row * 37u)) + (k * 1u);
}

static inline __attribute__((always_inline))
float left_lane(uint batch, uint row, uint k, const device _18& buffer0)
{
    return buffer0._m0[left_address(batch, row, k)];
}

static inline __attribute__((always_inline))
float4 left(uint batch, uint row, uint k, const device _18& buffer0)
{
    return float4(left_lane(batch, row, k, buffer0), left_lane(batch, row, min((k + 1u), 36u), buffer0), left_lane(batch, row, min((k + 2u), 36u), buffer0), left_lane(batch, row, min((k + 3u), 36u), buffer0));
}

static inline __attribute__((always_inline))
float4 left_quad(uint2 row, uint k, const device _18& buffer0)
{
    return left(row.x, row.y, k, buffer0);
}

static inline __attribute__((always_inline))
float4 load_left(uint2 row, uint k, const device _18& buffer0)
{
    float4 value = float4(0.0);
    if (k < 37u)
    {
        value = left_quad(row, k, buffer0);
    }
    value = select(float4(0.0), value, (uint4(k) + uint4(0u, 1u, 2u, 3u)) < uint4(37u));
    return value;
}

static inline __attribute__((always_inline))
uint right_address(uint batch, uint k, uint column)
{
    return (0u + (k * 9u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 right(uint batch, uint k, uint column, const device _21& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _21& buffer1)
{
    float4 value = float4(0.0);
    if (k < 37u)
    {
        value = right(batch, k, min(column, 32u), buffer1);
    }
    return value;
}

static inline __attribute__((always_inline))
uint finish_operand0_address(uint layer, uint batch, uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
float finish_operand0_lane(uint layer, uint batch, uint row, uint column, const device _26& buffer2)
{
    return buffer2._m0[finish_operand0_address(layer, batch, row, column)];
}

static inline __attribute__((always_inline))
float4 finish_operand0(uint layer, uint batch, uint row, uint column, const device _26& buffer2)
{
    return float4(finish_operand0_lane(layer, batch, row, column, buffer2), finish_operand0_lane(layer, batch, row, min((column + 1u), 34u), buffer2), finish_operand0_lane(layer, batch, row, min((column + 2u), 34u), buffer2), finish_operand0_lane(layer, batch, row, min((column + 3u), 34u), buffer2));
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
float maximum(float a, float b)
{
    return keep_nan(a, keep_nan(b, fast::max(a, b)));
}

static inline __attribute__((always_inline))
float finish_lane(float carried0, float finish_operand0_value)
{
    return maximum(carried0 + finish_operand0_value, 0.0);
}

static inline __attribute__((always_inline))
float4 finish(uint any_layer, uint any_batch, uint any_row, uint any_column, float4 carried0, const device _26& buffer2)
{
    float4 _265 = finish_operand0(min(any_layer, 0u), min(any_batch, 0u), min(any_row, 65u), min(any_column, 32u), buffer2);
    return float4(finish_lane(carried0.x, _265.x), finish_lane(carried0.y, _265.y), finish_lane(carried0.z, _265.z), finish_lane(carried0.w, _265.w));
}

static inline __attribute__((always_inline))
uint store_address(uint layer, uint batch, uint row, uint column)
{
    return (0u + (row * 35u)) + (column * 1u);
}

static inline __attribute__((always_inline))
void store(uint layer, uint batch, uint row, uint column, float4 value, device _29& buffer3)
{
    bool _302 = false;
    bool _305 = false;
    if (batch < 1u)
    {
        _302 = row < 66u;
    }
    else
    {
        _302 = false;
    }
    if (_302)
    {
        _305 = column < 35u;
    }
    else
    {
        _305 = false;
    }
    if (_305)
    {
        buffer3._m0[store_address(layer, batch, row, column)] = value.x;
        if ((column + 1u) < 35u)
        {
            buffer3._m0[store_address(layer, batch, row, min((column + 1u), 34u))] = value.y;
        }
        if ((column + 2u) < 35u)
        {
            buffer3._m0[store_address(layer, batch, row, min((column + 2u), 34u))] = value.z;
        }
        if ((column + 3u) < 35u)
        {
            buffer3._m0[store_address(layer, batch, row, min((column + 3u), 34u))] = value.w;
            return;
        }
        else
        {
            return;
        }
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _18& buffer0, const device _21& buffer1, threadgroup float4 (&tiles)[288], const device _26& buffer2, device _29& buffer3)
{
    float4 next_right0 = float4(0.0);
    float4 sum3_0 = float4(0.0);
    float4 sum0_0 = float4(0.0);
    float4 next_right64 = float4(0.0);
    float4 next_left0 = float4(0.0);
    float4 sum1_0 = float4(0.0);
    float4 next_left64 = float4(0.0);
    float4 sum2_0 = float4(0.0);
    uint2 loop_bound = uint2(4294967295u);
    uint _415 = naga_mod(group, 2u);
    uint _416 = _415 * 32u;
    uint _418 = naga_mod(naga_div(group, 2u), 3u);
    uint _419 = _418 * 32u;
    uint _420 = naga_mod(thread0, 8u);
    uint _422 = naga_mod(naga_div(thread0, 8u), 8u);
    uint _423 = naga_div(thread0, 64u);
    uint _424 = thread0 + 0u;
    uint2 _428 = left_row(0u, min((_419 + naga_div(_424, 4u)), 65u));
    uint _429 = thread0 + 64u;
    uint2 _433 = left_row(0u, min((_419 + naga_div(_429, 4u)), 65u));
    uint _434 = thread0 + 0u;
    uint _435 = thread0 + 64u;
    next_left0 = load_left(_428, 0u + (naga_mod(_424, 4u) * 4u), buffer0);
    next_left64 = load_left(_433, 0u + (naga_mod(_429, 4u) * 4u), buffer0);
    next_right0 = load_right(0u, 0u + naga_div(_434, 8u), _416 + (naga_mod(_434, 8u) * 4u), buffer1);
    next_right64 = load_right(0u, 0u + naga_div(_435, 8u), _416 + (naga_mod(_435, 8u) * 4u), buffer1);
    uint k = 0u;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(k < 37u))
        {
            break;
        }
        tiles[min((_424 + naga_div(_424, 4u)), 287u)] = next_left0;
        tiles[min((_429 + naga_div(_429, 4u)), 287u)] = next_left64;
        tiles[min((160u + _434), 287u)] = next_right0;
        tiles[min((160u + _435), 287u)] = next_right64;
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 16u) < 37u)
        {
            next_left0 = load_left(_428, (k + 16u) + (naga_mod(_424, 4u) * 4u), buffer0);
            next_left64 = load_left(_433, (k + 16u) + (naga_mod(_429, 4u) * 4u), buffer0);
            next_right0 = load_right(0u, (k + 16u) + naga_div(_434, 8u), _416 + (naga_mod(_434, 8u) * 4u), buffer1);
            next_right64 = load_right(0u, (k + 16u) + naga_div(_435, 8u), _416 + (naga_mod(_435, 8u) * 4u), buffer1);
        }
        uint _546 = (_422 * 5u) + (_423 * 4u);
        uint _549 = (160u + (_423 * 128u)) + _420;
        uint _553 = min((_549 + 0u), 287u);
        uint _557 = min((_549 + 8u), 287u);
        uint _561 = min((_549 + 16u), 287u);
        uint _565 = min((_549 + 24u), 287u);
        uint _569 = min((_546 + 0u), 287u);
        uint _573 = min((_546 + 40u), 287u);
        uint _577 = min((_546 + 80u), 287u);
        uint _581 = min((_546 + 120u), 287u);
        sum0_0 = fma(float4(tiles[_569].x), tiles[_553], sum0_0);
        sum0_0 = fma(float4(tiles[_569].y), tiles[_557], sum0_0);
        sum0_0 = fma(float4(tiles[_569].z), tiles[_561], sum0_0);
        sum0_0 = fma(float4(tiles[_569].w), tiles[_565], sum0_0);
        sum1_0 = fma(float4(tiles[_573].x), tiles[_553], sum1_0);
        sum1_0 = fma(float4(tiles[_573].y), tiles[_557], sum1_0);
        sum1_0 = fma(float4(tiles[_573].z), tiles[_561], sum1_0);
        sum1_0 = fma(float4(tiles[_573].w), tiles[_565], sum1_0);
        sum2_0 = fma(float4(tiles[_577].x), tiles[_553], sum2_0);
        sum2_0 = fma(float4(tiles[_577].y), tiles[_557], sum2_0);
        sum2_0 = fma(float4(tiles[_577].z), tiles[_561], sum2_0);
        sum2_0 = fma(float4(tiles[_577].w), tiles[_565], sum2_0);
        sum3_0 = fma(float4(tiles[_581].x), tiles[_553], sum3_0);
        sum3_0 = fma(float4(tiles[_581].y), tiles[_557], sum3_0);
        sum3_0 = fma(float4(tiles[_581].z), tiles[_561], sum3_0);
        sum3_0 = fma(float4(tiles[_581].w), tiles[_565], sum3_0);
        uint _651 = min((_549 + 32u), 287u);
        uint _655 = min((_549 + 40u), 287u);
        uint _659 = min((_549 + 48u), 287u);
        uint _663 = min((_549 + 56u), 287u);
        uint _667 = min((_546 + 1u), 287u);
        uint _671 = min((_546 + 41u), 287u);
        uint _675 = min((_546 + 81u), 287u);
        uint _679 = min((_546 + 121u), 287u);
        sum0_0 = fma(float4(tiles[_667].x), tiles[_651], sum0_0);
        sum0_0 = fma(float4(tiles[_667].y), tiles[_655], sum0_0);
        sum0_0 = fma(float4(tiles[_667].z), tiles[_659], sum0_0);
        sum0_0 = fma(float4(tiles[_667].w), tiles[_663], sum0_0);
        sum1_0 = fma(float4(tiles[_671].x), tiles[_651], sum1_0);
        sum1_0 = fma(float4(tiles[_671].y), tiles[_655], sum1_0);
        sum1_0 = fma(float4(tiles[_671].z), tiles[_659], sum1_0);
        sum1_0 = fma(float4(tiles[_671].w), tiles[_663], sum1_0);
        sum2_0 = fma(float4(tiles[_675].x), tiles[_651], sum2_0);
        sum2_0 = fma(float4(tiles[_675].y), tiles[_655], sum2_0);
        sum2_0 = fma(float4(tiles[_675].z), tiles[_659], sum2_0);
        sum2_0 = fma(float4(tiles[_675].w), tiles[_663], sum2_0);
        sum3_0 = fma(float4(tiles[_679].x), tiles[_651], sum3_0);
        sum3_0 = fma(float4(tiles[_679].y), tiles[_655], sum3_0);
        sum3_0 = fma(float4(tiles[_679].z), tiles[_659], sum3_0);
        sum3_0 = fma(float4(tiles[_679].w), tiles[_663], sum3_0);
        uint _749 = min((_549 + 64u), 287u);
        uint _753 = min((_549 + 72u), 287u);
        uint _757 = min((_549 + 80u), 287u);
        uint _761 = min((_549 + 88u), 287u);
        uint _765 = min((_546 + 2u), 287u);
        uint _769 = min((_546 + 42u), 287u);
        uint _773 = min((_546 + 82u), 287u);
        uint _777 = min((_546 + 122u), 287u);
        sum0_0 = fma(float4(tiles[_765].x), tiles[_749], sum0_0);
        sum0_0 = fma(float4(tiles[_765].y), tiles[_753], sum0_0);
        sum0_0 = fma(float4(tiles[_765].z), tiles[_757], sum0_0);
        sum0_0 = fma(float4(tiles[_765].w), tiles[_761], sum0_0);
        sum1_0 = fma(float4(tiles[_769].x), tiles[_749], sum1_0);
        sum1_0 = fma(float4(tiles[_769].y), tiles[_753], sum1_0);
        sum1_0 = fma(float4(tiles[_769].z), tiles[_757], sum1_0);
        sum1_0 = fma(float4(tiles[_769].w), tiles[_761], sum1_0);
        sum2_0 = fma(float4(tiles[_773].x), tiles[_749], sum2_0);
        sum2_0 = fma(float4(tiles[_773].y), tiles[_753], sum2_0);
        sum2_0 = fma(float4(tiles[_773].z), tiles[_757], sum2_0);
        sum2_0 = fma(float4(tiles[_773].w), tiles[_761], sum2_0);
        sum3_0 = fma(float4(tiles[_777].x), tiles[_749], sum3_0);
        sum3_0 = fma(float4(tiles[_777].y), tiles[_753], sum3_0);
        sum3_0 = fma(float4(tiles[_777].z), tiles[_757], sum3_0);
        sum3_0 = fma(float4(tiles[_777].w), tiles[_761], sum3_0);
        uint _847 = min((_549 + 96u), 287u);
        uint _851 = min((_549 + 104u), 287u);
        uint _855 = min((_549 + 112u), 287u);
        uint _859 = min((_549 + 120u), 287u);
        uint _863 = min((_546 + 3u), 287u);
        uint _867 = min((_546 + 43u), 287u);
        uint _871 = min((_546 + 83u), 287u);
        uint _875 = min((_546 + 123u), 287u);
        sum0_0 = fma(float4(tiles[_863].x), tiles[_847], sum0_0);
        sum0_0 = fma(float4(tiles[_863].y), tiles[_851], sum0_0);
        sum0_0 = fma(float4(tiles[_863].z), tiles[_855], sum0_0);
        sum0_0 = fma(float4(tiles[_863].w), tiles[_859], sum0_0);
        sum1_0 = fma(float4(tiles[_867].x), tiles[_847], sum1_0);
        sum1_0 = fma(float4(tiles[_867].y), tiles[_851], sum1_0);
        sum1_0 = fma(float4(tiles[_867].z), tiles[_855], sum1_0);
        sum1_0 = fma(float4(tiles[_867].w), tiles[_859], sum1_0);
        sum2_0 = fma(float4(tiles[_871].x), tiles[_847], sum2_0);
        sum2_0 = fma(float4(tiles[_871].y), tiles[_851], sum2_0);
        sum2_0 = fma(float4(tiles[_871].z), tiles[_855], sum2_0);
        sum2_0 = fma(float4(tiles[_871].w), tiles[_859], sum2_0);
        sum3_0 = fma(float4(tiles[_875].x), tiles[_847], sum3_0);
        sum3_0 = fma(float4(tiles[_875].y), tiles[_851], sum3_0);
        sum3_0 = fma(float4(tiles[_875].z), tiles[_855], sum3_0);
        sum3_0 = fma(float4(tiles[_875].w), tiles[_859], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 16u;
        continue;
    }
    uint _945 = (_419 + _422) + 0u;
    uint _948 = _416 + (4u * (_420 + 0u));
    uint _950 = (_419 + _422) + 8u;
    uint _953 = _416 + (4u * (_420 + 0u));
    uint _955 = (_419 + _422) + 16u;
    uint _958 = _416 + (4u * (_420 + 0u));
    uint _960 = (_419 + _422) + 24u;
    uint _963 = _416 + (4u * (_420 + 0u));
    float4 _965 = finish(layer, 0u, _945, _948, sum0_0, buffer2);
    float4 _967 = finish(layer, 0u, _950, _953, sum1_0, buffer2);
    float4 _969 = finish(layer, 0u, _955, _958, sum2_0, buffer2);
    float4 _971 = finish(layer, 0u, _960, _963, sum3_0, buffer2);
    store(layer, 0u, _945, _948, _965, buffer3);
    store(layer, 0u, _950, _953, _967, buffer3);
    store(layer, 0u, _955, _958, _969, buffer3);
    store(layer, 0u, _960, _963, _971, buffer3);
}

kernel void main0(const device _18& buffer0 [[buffer(0)]], const device _21& buffer1 [[buffer(1)]], const device _26& buffer2 [[buffer(2)]], device _29& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[288];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, tiles, buffer2, buffer3);
}
