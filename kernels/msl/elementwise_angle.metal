// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 0028588671b02c8c99c7702ab68cb7ecfc91044a35c423f354a458a30393dd52

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _20
{
    float _m0[1];
};

struct _26
{
    float _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint finish0_operand0_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
float finish0_operand0_lane(uint column, const device _20& buffer0)
{
    return buffer0._m0[finish0_operand0_address(column)];
}

static inline __attribute__((always_inline))
float4 finish0_operand0_fetch(uint column, const device _20& buffer0)
{
    return float4(finish0_operand0_lane(column, buffer0), finish0_operand0_lane(min((column + 128u), 514u), buffer0), finish0_operand0_lane(min((column + 256u), 514u), buffer0), finish0_operand0_lane(min((column + 384u), 514u), buffer0));
}

static inline __attribute__((always_inline))
float4 finish0_operand0(uint column, const device _20& buffer0)
{
    return finish0_operand0_fetch(column, buffer0);
}

static inline __attribute__((always_inline))
float opaque(float x, uint place, thread uint& unknown_zero)
{
    return as_type<float>(as_type<uint>(x) ^ (unknown_zero << place));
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
float angle(float y, float x)
{
    float _133 = fast::min(x, y) / fast::min(fast::max(x, y), 1000000015047466219876688855040.0);
    bool _134 = _133 > 0.4142135679721832275390625;
    float _138 = _134 ? ((_133 - 1.0) / (_133 + 1.0)) : _133;
    float _139 = _138 * _138;
    float _156 = (_138 + ((_138 * _139) * ((-0.3333333432674407958984375) + (_139 * (0.20000000298023223876953125 + (_139 * ((-0.14285714924335479736328125) + (_139 * (0.111111111938953399658203125 + (_139 * ((-0.0909090936183929443359375) + (_139 * (0.076923079788684844970703125 - (_139 / 15.0)))))))))))))) + (_134 ? 0.785398185253143310546875 : 0.0);
    return keep_nan(x, keep_nan(y, (y > x) ? (1.57079637050628662109375 - _156) : _156));
}

static inline __attribute__((always_inline))
float with_sign_of(float x, float magnitude)
{
    return (as_type<int>(x) < 0) ? (-abs(magnitude)) : abs(magnitude);
}

static inline __attribute__((always_inline))
float finish0_lane(float finish0_operand0_value, thread uint& unknown_zero)
{
    return with_sign_of(opaque(finish0_operand0_value, 0u, unknown_zero), opaque(angle(opaque(abs(opaque(finish0_operand0_value, 0u, unknown_zero)), 0u, unknown_zero), 1.0), 1u, unknown_zero));
}

static inline __attribute__((always_inline))
float4 finish0(uint any_column, const device _20& buffer0, thread uint& unknown_zero)
{
    float4 _192 = finish0_operand0(min(any_column, 514u), buffer0);
    return float4(finish0_lane(_192.x, unknown_zero), finish0_lane(_192.y, unknown_zero), finish0_lane(_192.z, unknown_zero), finish0_lane(_192.w, unknown_zero));
}

static inline __attribute__((always_inline))
uint store0_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
void store0_at(uint at, float value, device _26& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store0(uint column, float4 value, device _26& buffer1)
{
    if (column < 515u)
    {
        store0_at(store0_address(column), value.x, buffer1);
        if ((column + 128u) < 515u)
        {
            store0_at(store0_address(min((column + 128u), 514u)), value.y, buffer1);
        }
        if ((column + 256u) < 515u)
        {
            store0_at(store0_address(min((column + 256u), 514u)), value.z, buffer1);
        }
        if ((column + 384u) < 515u)
        {
            store0_at(store0_address(min((column + 384u), 514u)), value.w, buffer1);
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
void run(uint group, uint thread0, uint layer, uint layers, const device _20& buffer0, thread uint& unknown_zero, device _26& buffer1)
{
    uint _279 = ((group - 0u) * 512u) + (thread0 * 1u);
    float4 _281 = finish0(_279 + 0u, buffer0, unknown_zero);
    store0(_279 + 0u, _281, buffer1);
}

kernel void main0(const device _20& buffer0 [[buffer(0)]], device _26& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, unknown_zero, buffer1);
}
