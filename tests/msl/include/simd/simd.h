// Metal's scalar and vector types, with their operators.
#pragma once

using uint = unsigned int;
using ushort = unsigned short;
using half = _Float16;

namespace metal {

template <class T, int N> struct Lanes;
template <class T> struct Lanes<T, 2> { T x, y; };
template <class T> struct Lanes<T, 3> { T x, y, z, padding; };
template <class T> struct Lanes<T, 4> { T x, y, z, w; };

template <class T, int N> struct vec : Lanes<T, N> {
    vec() = default;
    vec(T all) {
        for (int lane = 0; lane < N; lane++) (*this)[lane] = all;
    }
    template <class U> explicit vec(vec<U, N> other) { fill(0, other); }
    template <class First, class Second, class... Rest> vec(First a, Second b, Rest... rest) {
        int lane = fill(fill(0, a), b);
        ((lane = fill(lane, rest)), ...);
    }

    T& operator[](int lane) { return reinterpret_cast<T*>(this)[lane]; }
    T operator[](int lane) const { return reinterpret_cast<const T*>(this)[lane]; }
    template <int... lanes> vec<T, sizeof...(lanes)> swizzle() const { return {(*this)[lanes]...}; }

private:
    int fill(int lane, T scalar) {
        (*this)[lane] = scalar;
        return lane + 1;
    }
    template <class U, int M> int fill(int lane, vec<U, M> part) {
        for (int index = 0; index < M; index++) lane = fill(lane, T(part[index]));
        return lane;
    }
};

#define VECTORS_OF(T) using T##2 = vec<T, 2>; using T##3 = vec<T, 3>; using T##4 = vec<T, 4>;
VECTORS_OF(bool) VECTORS_OF(int) VECTORS_OF(uint) VECTORS_OF(half) VECTORS_OF(float)

// The body of a function whose result has `expression` in each `lane`.
#define LANEWISE(Element, expression) { \
    vec<Element, N> result; \
    for (int lane = 0; lane < N; lane++) result[lane] = expression; \
    return result; \
}

#define UNARY(op) template <class T, int N> auto operator op(vec<T, N> a) LANEWISE(T, op a[lane])
UNARY(-) UNARY(~) UNARY(!)

#define BINARY(op, Element) \
    template <class T, class U, int N> auto operator op(vec<T, N> a, vec<U, N> b) \
        LANEWISE(Element, a[lane] op b[lane]) \
    template <class T, int N> auto operator op(vec<T, N> a, decltype(a.x) b) \
        LANEWISE(Element, a[lane] op b) \
    template <class T, int N> auto operator op(decltype(Lanes<T, N>::x) a, vec<T, N> b) \
        LANEWISE(Element, a op b[lane])
BINARY(==, bool) BINARY(!=, bool) BINARY(<, bool) BINARY(<=, bool) BINARY(>, bool) BINARY(>=, bool)
BINARY(&&, bool) BINARY(||, bool)

#define ARITHMETIC(op) BINARY(op, T) \
    template <class T, int N, class U> void operator op##=(vec<T, N>& a, U b) { a = a op b; }
ARITHMETIC(+) ARITHMETIC(-) ARITHMETIC(*) ARITHMETIC(/) ARITHMETIC(%)
ARITHMETIC(&) ARITHMETIC(|) ARITHMETIC(^) ARITHMETIC(<<) ARITHMETIC(>>)

}  // namespace metal
