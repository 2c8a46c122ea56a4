# What `negg budget` estimates, against the emulated chips, on eggs that were not in its fit.
apt_install qemu-system-arm qemu-system-misc binutils
pip_install numpy scipy
.ci/with-target thumbv7em-none-eabi,thumbv6m-none-eabi,riscv32imc-unknown-none-elf \
    conformance/ports/firmware/calibrate.py check "${OUTSIDE_EGGS[@]}"
