package dev.offstage.apicheck;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jf.dexlib2.Opcode;
import org.jf.dexlib2.iface.ExceptionHandler;
import org.jf.dexlib2.iface.MethodImplementation;
import org.jf.dexlib2.iface.TryBlock;
import org.jf.dexlib2.iface.instruction.Instruction;
import org.jf.dexlib2.iface.instruction.NarrowLiteralInstruction;
import org.jf.dexlib2.iface.instruction.OffsetInstruction;
import org.jf.dexlib2.iface.instruction.OneRegisterInstruction;
import org.jf.dexlib2.iface.instruction.ReferenceInstruction;
import org.jf.dexlib2.iface.instruction.SwitchElement;
import org.jf.dexlib2.iface.instruction.SwitchPayload;
import org.jf.dexlib2.iface.instruction.TwoRegisterInstruction;
import org.jf.dexlib2.iface.reference.Reference;
import org.jf.dexlib2.iface.reference.StringReference;

/** Finds the instructions of a method that can run when SDK_INT has a given value, by propagating constants. */
final class Flow {
    /** The constants that each register may hold. A register that is absent may hold anything. */
    record Registers(Map<Integer, Set<Object>> known) {
        Set<Object> get(int register) {
            return known.getOrDefault(register, Set.of());
        }

        Registers merge(Registers other) {
            Map<Integer, Set<Object>> both = new HashMap<>(known);
            both.keySet().retainAll(other.known.keySet());
            both.replaceAll((register, values) ->
                    Stream.concat(values.stream(), other.get(register).stream()).collect(Collectors.toSet()));
            return new Registers(both);
        }
    }

    private final int level;
    private final MethodImplementation code;
    private final NavigableMap<Integer, Instruction> instructions = new TreeMap<>();
    private final Map<Integer, Registers> reached = new TreeMap<>();
    private final Deque<Integer> pending = new ArrayDeque<>();
    private final Set<String> caught = new HashSet<>();

    Flow(MethodImplementation code, int level) {
        this.code = code;
        this.level = level;
        int address = 0;
        for (Instruction instruction : code.getInstructions()) {
            instructions.put(address, instruction);
            address += instruction.getCodeUnits();
        }
        reach(0, new Registers(Map.of()));
        while (!pending.isEmpty()) {
            step(pending.pop());
        }
    }

    /** Visits each instruction that can run, with the registers before it. */
    void forEach(BiConsumer<Instruction, Registers> visitor) {
        reached.forEach((address, registers) -> visitor.accept(instructions.get(address), registers));
    }

    Set<String> caughtTypes() {
        return caught;
    }

    private void reach(int address, Registers registers) {
        Registers before = reached.get(address);
        if (!reached.merge(address, registers, Registers::merge).equals(before)) {
            pending.push(address);
        }
    }

    private void step(int address) {
        Instruction instruction = instructions.get(address);
        Opcode opcode = instruction.getOpcode();
        Registers before = reached.get(address);
        if (opcode.canThrow()) {
            reachHandlers(address, before);
        }

        Set<Boolean> jumps = Set.of(false);
        if (instruction instanceof OffsetInstruction jump && opcode != Opcode.FILL_ARRAY_DATA) {
            int target = address + jump.getCodeOffset();
            if (instructions.get(target) instanceof SwitchPayload cases && opcode.name.endsWith("switch")) {
                jumps = reachCases(address, cases, before);
            } else {
                jumps = opcode.canContinue() ? outcomes(instruction, before) : Set.of(true);
                if (jumps.contains(true)) {
                    reach(target, before);
                }
            }
        }
        if (opcode.canContinue() && jumps.contains(false)) {
            reach(address + instruction.getCodeUnits(), after(instruction, before));
        }
    }

    private void reachHandlers(int address, Registers registers) {
        for (TryBlock<? extends ExceptionHandler> block : code.getTryBlocks()) {
            int offset = address - block.getStartCodeAddress();
            if (offset < 0 || offset >= block.getCodeUnitCount()) {
                continue;
            }
            for (ExceptionHandler handler : block.getExceptionHandlers()) {
                Optional.ofNullable(handler.getExceptionType()).ifPresent(caught::add);
                reach(handler.getHandlerCodeAddress(), registers);
            }
        }
    }

    /** Returns whether the switch jumps to a case: true, false, or both. */
    private Set<Boolean> reachCases(int address, SwitchPayload cases, Registers registers) {
        Set<Object> values = registers.get(((OneRegisterInstruction) instructions.get(address)).getRegisterA());
        Set<Object> unmatched = new HashSet<>(values);
        for (SwitchElement element : cases.getSwitchElements()) {
            if (unmatched.remove(element.getKey()) || values.isEmpty()) {
                reach(address + element.getOffset(), registers);
            }
        }
        return values.isEmpty() || !unmatched.isEmpty() ? Set.of(true, false) : Set.of(true);
    }

    /** Whether a conditional branch is taken: true, false, or both. */
    private static Set<Boolean> outcomes(Instruction branch, Registers registers) {
        Set<Object> lefts = registers.get(((OneRegisterInstruction) branch).getRegisterA());
        Set<Object> rights =
                branch instanceof TwoRegisterInstruction two ? registers.get(two.getRegisterB()) : Set.of(0);
        Set<Boolean> outcomes = new HashSet<>();
        for (Object left : lefts) {
            for (Object right : rights) {
                if (!(left instanceof Integer a && right instanceof Integer b)) {
                    return Set.of(true, false);
                }
                outcomes.add(holds(branch.getOpcode(), Integer.compare(a, b)));
            }
        }
        return outcomes.isEmpty() ? Set.of(true, false) : outcomes;
    }

    private static boolean holds(Opcode comparison, int order) {
        return switch (comparison) {
            case IF_EQ, IF_EQZ -> order == 0;
            case IF_NE, IF_NEZ -> order != 0;
            case IF_LT, IF_LTZ -> order < 0;
            case IF_LE, IF_LEZ -> order <= 0;
            case IF_GT, IF_GTZ -> order > 0;
            case IF_GE, IF_GEZ -> order >= 0;
            default -> throw new IllegalArgumentException(comparison.name);
        };
    }

    private Registers after(Instruction instruction, Registers before) {
        if (!instruction.getOpcode().setsRegister()) {
            return before;
        }
        int target = ((OneRegisterInstruction) instruction).getRegisterA();
        Map<Integer, Set<Object>> known = new HashMap<>(before.known());
        Set<Object> result = result(instruction, before);
        known.compute(target, (register, old) -> result.isEmpty() ? null : result);
        if (instruction.getOpcode().setsWideRegister()) {
            known.remove(target + 1);
        }
        return new Registers(known);
    }

    private Set<Object> result(Instruction instruction, Registers before) {
        Reference reference = instruction instanceof ReferenceInstruction with ? with.getReference() : null;
        return switch (instruction.getOpcode()) {
            case CONST, CONST_4, CONST_16, CONST_HIGH16 ->
                Set.of(((NarrowLiteralInstruction) instruction).getNarrowLiteral());
            case CONST_STRING, CONST_STRING_JUMBO -> Set.of(((StringReference) reference).getString());
            case MOVE, MOVE_FROM16, MOVE_16, MOVE_OBJECT, MOVE_OBJECT_FROM16, MOVE_OBJECT_16 ->
                before.get(((TwoRegisterInstruction) instruction).getRegisterB());
            case SGET ->
                reference.toString().equals("Landroid/os/Build$VERSION;->SDK_INT:I") ? Set.of(level) : Set.of();
            default -> Set.of();
        };
    }
}
