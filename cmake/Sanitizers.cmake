# The presets `sanitize` and `threads` set these. Both use Clang, which libFuzzer needs.

set(WATTBENCH_SANITIZERS "" CACHE STRING "Value of -fsanitize; empty for none")
option(WATTBENCH_FUZZ "Count the branches taken in core/, and build the fuzzer" OFF)

set(WB_MODULE_LINK_OPTIONS LINKER:--exclude-libs,ALL)
if(WATTBENCH_SANITIZERS)
    add_compile_options(-fsanitize=${WATTBENCH_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    # These take longest to compile, and AddressSanitizer finds the faults that they lead to.
    add_compile_options(-fno-sanitize=alignment,function,null,object-size,pointer-overflow,vptr)
    add_compile_options(-Wno-pass-failed) # Checked loops cannot be vectorised.
    add_compile_definitions(_GLIBCXX_ASSERTIONS QT_FORCE_ASSERTS)
    add_link_options(-fsanitize=${WATTBENCH_SANITIZERS})
else()
    # With a sanitizer, a module finds the runtime in the program that loads it.
    list(APPEND WB_MODULE_LINK_OPTIONS LINKER:--no-undefined)
endif()
