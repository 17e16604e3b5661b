// Calls a C++ function with whatever containers it takes. This comes before the submission, out of
// reach of its macros, and includes nothing, so the submission means what it would alone. The lines
// that cpp_trailer.cpp puts after the submission name its functions.
#pragma once

// A C file may be compiled beside the submission.
#ifdef __cplusplus
namespace lookback_adapter {

using Length = decltype(sizeof 0);
using Real = double;
using Text = const char*;
using Function = void (*)();

// What function_driver.cpp provides.
const int* extents_of(int argument);
const double* entries_of(int argument);
void* double_vectors_of(int argument);  // a std::vector<double>, nested once for each further axis
void refuse_narrowing(double entry);
void send_entry(double entry);
void end_row(int axis, Length length);
void send_other(const char* description);

// What the trailer provides: null if the submission's function cannot take the arguments.
__attribute__((externally_visible)) Function function_at(Length place);
Text word_at(Length argument, Length place);  // among the argument's choices

template <typename Value>
Value&& declared();

template <typename... Items>
struct List {};

template <typename Value, typename...>
struct Same {
    using Type = Value;
};

template <typename One, typename Other>
constexpr bool is_same = false;
template <typename One>
constexpr bool is_same<One, One> = true;

template <typename Value>
struct Plain : Same<Value> {};
template <typename Value>
struct Plain<const Value> : Same<Value> {};
template <typename Value>
struct Plain<Value&> : Plain<Value> {};
template <typename Value>
struct Plain<Value&&> : Plain<Value> {};

template <int place, typename First, typename... Others>
struct Nth : Nth<place - 1, Others...> {};
template <typename First, typename... Others>
struct Nth<0, First, Others...> : Same<First> {};

// The result.

template <typename Value, typename = void>
constexpr bool is_number = false;
template <typename Value>
constexpr bool is_number<Value, decltype(void(static_cast<double>(declared<Value&>())))> = true;

template <typename Value, typename = void>
constexpr bool has_begin = false;
template <typename Value>
constexpr bool has_begin<Value, decltype(void(declared<Value&>().begin()))> = true;

template <typename Value, typename = void>
constexpr bool has_size = false;
template <typename Value>
constexpr bool has_size<Value, decltype(void(declared<Value&>()[declared<Value&>().size()]))> =
    true;

template <int axis, typename Value>
void send(Value&& value) {
    Length length = 0;
    if constexpr (is_number<Value>) {
        send_entry(static_cast<double>(value));
    } else if constexpr (has_begin<Value>) {
        for (auto&& item : value) {
            lookback_adapter::send<axis + 1>(item);
            ++length;
        }
        end_row(axis, length);
    } else if constexpr (has_size<Value>) {
        for (; length < value.size(); ++length) {
            lookback_adapter::send<axis + 1>(value[length]);
        }
        end_row(axis, length);
    } else {
        send_other("a pointer or an object that has no length");
    }
}

// `call(), Sender()` sends the result while the object that may own it is alive, and is also
// valid if the call gives void.
struct Sender {};
template <typename Value>
void operator,(Value&& value, Sender) {
    lookback_adapter::send<0>(value);
}

// The arguments.

// As in ../entry_type.hpp.
enum EntryType { real, integer, wide_integer, boolean, word };

// `String` is std::string if the submission has included it.
template <int place_, int axes_, int type_, typename String_>
struct Argument {
    static constexpr int place = place_;
    static constexpr int axes = axes_;
    static constexpr int type = type_;
    using String = String_;
};

template <typename Value, typename = void>
constexpr bool is_string = false;
template <typename Value>
constexpr bool is_string<Value, decltype(void(Value(declared<Text>())[0]))> = true;

template <typename Value, int axes, typename = void>
constexpr bool can_make = axes == 0 && !__is_class(Value) && is_number<Value>;
template <typename Value, int axes>
constexpr bool can_make<
    Value, axes,
    typename Same<void, typename Value::value_type, decltype(declared<Value&>().resize(0))>::Type> =
    axes > 0 && can_make<typename Value::value_type, axes - 1>;

template <typename Value, typename Argument, int axes = Argument::axes>
Value make(const int* extents, const double*& entries) {
    if constexpr (Argument::type == word) {
        return Value(word_at(Argument::place, static_cast<Length>(*entries)));
    } else if constexpr (axes > 0) {
        Value made(static_cast<Length>(*extents));
        for (auto&& item : made) {
            item = lookback_adapter::make<typename Value::value_type, Argument, axes - 1>(
                extents + 1, entries);
        }
        return made;
    } else if constexpr (Argument::type == real) {
        return static_cast<Value>(*entries++);
    } else {
        const double entry = *entries++;
        const auto made = static_cast<Value>(static_cast<long long>(entry));
        const bool holds_fractions = static_cast<double>(static_cast<Value>(0.5)) != 0;
        if (!holds_fractions && static_cast<double>(made) != entry) {
            refuse_narrowing(entry);
        }
        return made;
    }
}

template <typename Value, typename Argument>
constexpr bool can_hold =
    Argument::type == word ? is_string<Value> : can_make<Value, Argument::axes>;

template <typename Callee, typename Passed, typename = void>
constexpr bool accepts = false;
template <typename Callee, typename... Passed>
constexpr bool
    accepts<Callee, List<Passed...>, decltype(void(Callee::lookback_call(declared<Passed>()...)))> =
        true;

template <typename Found>
constexpr bool fits = is_same<const Found, const Function>;

// Stands in for std::vector if the submission has not included it.
template <typename...>
struct NoVector {};

template <template <typename...> class Vector, typename Entry, int axes>
struct Nested : Same<Vector<typename Nested<Vector, Entry, axes - 1>::Type>> {};
template <template <typename...> class Vector, typename Entry>
struct Nested<Vector, Entry, 0> : Same<Entry> {};

template <typename Value, typename Argument, bool from_driver>
struct Holder {
    const double* entries = entries_of(Argument::place);
    Value value = lookback_adapter::make<Value, Argument>(extents_of(Argument::place), entries);

    Value& get() { return value; }
};

// The driver makes the usual vectors, which saves a third of the time to compile a submission.
template <typename Value, typename Argument>
struct Holder<Value, Argument, true> {
    Value& get() { return *static_cast<Value*>(double_vectors_of(Argument::place)); }
};

// The parameters of a function that is neither overloaded nor a template.
template <typename Tag, typename Result, typename... Parameters>
List<Parameters...> parameters_of(Tag, Result (*)(Parameters...));
template <typename Tag, typename Result, typename Class, typename... Parameters>
List<Parameters...> parameters_of(Tag, Result (Class::*)(Parameters...));
template <typename Tag, typename Result, typename Class, typename... Parameters>
List<Parameters...> parameters_of(Tag, Result (Class::*)(Parameters...) const);

template <typename Callee, template <typename...> class Vector, typename... Arguments>
struct Caller {
    // With _GLIBCXX_DEBUG, std::vector is another and larger class than the driver's.
    template <typename Value, typename Argument>
    using HolderOf =
        Holder<Value, Argument,
               Argument::axes != 0 && Argument::axes <= 4 && sizeof(Value) == 3 * sizeof(double*) &&
                   is_same<Value, typename Nested<Vector, double, Argument::axes>::Type>>;

    template <typename... Passed>
    static void call() {
        Callee::lookback_send(
            static_cast<Passed&&>(HolderOf<typename Plain<Passed>::Type, Arguments>().get())...);
    }

    // Each of the following gives the `call` that fits, or else nullptr.
    template <typename... Passed>
    static auto if_accepted() {
        if constexpr (accepts<Callee, List<Passed...>>) {
            return &call<Passed...>;
        } else {
            return nullptr;
        }
    }

    template <typename... Passed>
    static auto passing() {
        if constexpr ((can_hold<typename Plain<Passed>::Type, Arguments> && ...)) {
            return if_accepted<Passed...>();
        } else {
            return nullptr;
        }
    }

    // Exactly the types that it declares.
    template <typename... Parameters>
    static auto with_parameters(List<Parameters...>) {
        if constexpr (sizeof...(Parameters) >= sizeof...(Arguments)) {
            return passing<typename Nth<Arguments::place, Parameters...>::Type...>();
        } else {
            return nullptr;
        }
    }
    template <typename Tag, typename Parameters = decltype(Callee::lookback_parameters(Tag()))>
    static auto as_declared(Tag) {
        return with_parameters(Parameters());
    }
    static auto as_declared(...) { return nullptr; }

    // For templates, overloads and spans: vectors, with one type for all floats and one for all
    // integers.
    template <typename Float, typename Integer, typename Argument>
    using Vectors = typename Nested<Vector,
                                    typename Nth<Argument::type, Float, Integer, Integer, bool,
                                                 typename Argument::String>::Type,
                                    Argument::axes>::Type;

    template <typename Float, typename Integer, typename... Others>
    static auto with_vectors() {
        if constexpr (fits<decltype(passing<Vectors<Float, Integer, Arguments>&...>())>) {
            return passing<Vectors<Float, Integer, Arguments>&...>();
        } else if constexpr (fits<decltype(passing<Vectors<Float, Integer, Arguments>...>())>) {
            return passing<Vectors<Float, Integer, Arguments>...>();
        } else if constexpr (sizeof...(Others) > 0) {
            return with_vectors<Float, Others...>();
        } else {
            return nullptr;
        }
    }

    template <typename Float, typename... Others>
    static auto with_any_vectors() {
        constexpr bool wide = ((Arguments::type == wide_integer) || ...);
        const auto found = with_vectors<Float, typename Nth<wide, int, long long>::Type, long,
                                        typename Nth<wide, long long, int>::Type, Length, Float>();
        if constexpr (fits<decltype(found)> || sizeof...(Others) == 0) {
            return found;
        } else {
            return with_any_vectors<Others...>();
        }
    }

    static Function fitting_call() {
        if constexpr (fits<decltype(as_declared(0))>) {
            return as_declared(0);
        } else {
            return with_any_vectors<double, float, long double>();
        }
    }
};

}  // namespace lookback_adapter
#endif
