// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: dcf6dfae36ea57a12ea7b79c198b43d6b5d431e19125edf06765e300f5cfd88f

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _22
{
    uint _m0[1];
};

struct _28
{
    half _m0[1];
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
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
float4 unpack_halves(uint2 x)
{
    return float4(float2(as_type<half2>(x.x)), float2(as_type<half2>(x.y)));
}

static inline __attribute__((always_inline))
float finish0_operand0_lane(uint column, const device _22& buffer0)
{
    uint _73 = finish0_operand0_address(column);
    return unpack_halves(uint2(buffer0._m0[naga_div(_73, 2u)] >> (naga_mod(_73, 2u) * 16u))).x;
}

static inline __attribute__((always_inline))
float4 finish0_operand0_fetch(uint column, const device _22& buffer0)
{
    return float4(finish0_operand0_lane(column, buffer0), finish0_operand0_lane(min((column + 128u), 514u), buffer0), finish0_operand0_lane(min((column + 256u), 514u), buffer0), finish0_operand0_lane(min((column + 384u), 514u), buffer0));
}

static inline __attribute__((always_inline))
float4 finish0_operand0(uint column, const device _22& buffer0)
{
    return finish0_operand0_fetch(column, buffer0);
}

static inline __attribute__((always_inline))
float opaque(float x, uint place, thread uint& unknown_zero)
{
    return as_type<float>(as_type<uint>(x) ^ (unknown_zero << place));
}

static inline __attribute__((always_inline))
float finish0_lane(float finish0_operand0_value, thread uint& unknown_zero)
{
    return opaque(finish0_operand0_value, 0u, unknown_zero) * 0.300048828125;
}

static inline __attribute__((always_inline))
float4 finish0(uint any_column, const device _22& buffer0, thread uint& unknown_zero)
{
    float4 _138 = finish0_operand0(min(any_column, 514u), buffer0);
    return float4(finish0_lane(_138.x, unknown_zero), finish0_lane(_138.y, unknown_zero), finish0_lane(_138.z, unknown_zero), finish0_lane(_138.w, unknown_zero));
}

static inline __attribute__((always_inline))
uint store0_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
uint magnitude_bits(float x)
{
    return as_type<uint>(x) & 2147483647u;
}

static inline __attribute__((always_inline))
float float_from_bits(uint bits)
{
    return as_type<float>(bits);
}

static inline __attribute__((always_inline))
float infinity()
{
    return float_from_bits(2139095040u);
}

static inline __attribute__((always_inline))
float with_sign_of(float x, float magnitude)
{
    return (as_type<int>(x) < 0) ? (-abs(magnitude)) : abs(magnitude);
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
float round_to_half(float x)
{
    uint _204 = magnitude_bits(x);
    return keep_nan(x, with_sign_of(x, (_204 >= 1199566848u) ? infinity() : ((_204 < 947912704u) ? (rint(abs(x) * 16777216.0) / 16777216.0) : as_type<float>(((_204 + 4095u) + ((_204 >> 13u) & 1u)) & 4294959104u))));
}

static inline __attribute__((always_inline))
void store0_at(uint at, float value, device _28& buffer1)
{
    buffer1._m0[at] = half(round_to_half(value));
}

static inline __attribute__((always_inline))
void store0(uint column, float4 value, device _28& buffer1)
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
void run(uint group, uint thread0, uint layer, uint layers, const device _22& buffer0, thread uint& unknown_zero, device _28& buffer1)
{
    uint _303 = ((group - 0u) * 512u) + (thread0 * 1u);
    float4 _305 = finish0(_303 + 0u, buffer0, unknown_zero);
    store0(_303 + 0u, _305, buffer1);
}

kernel void main0(const device _22& buffer0 [[buffer(0)]], device _28& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, unknown_zero, buffer1);
}
