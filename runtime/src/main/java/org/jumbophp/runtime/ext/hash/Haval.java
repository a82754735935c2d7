package org.jumbophp.runtime.ext.hash;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Zheng, Pieprzyk and Seberry's HAVAL, with three to five passes. */
final class Haval extends BlockHasher {
    /** The fraction of pi, which gives the first state and then each later pass's constants. */
    private static final int[] PI = piWords(8 + 4 * 32);
    /** The order in which each pass reads the words, in base 32. */
    private static final String ORDER =
            "0123456789abcdefghijklmnopqrstuv" + "5eqibs7g0nkm1a48u3l9hot6jcfd2pvr" + "j94ksh8mtepcougqvf7310ird6lanb52"
                    + "o40e27snq6ukipj3mbvl8rc91t5fhagd" + "r3lqhbktj0c7d8va59eui6so2ngm41pf";
    /** By the number of passes: which words each pass gives its function, as the arguments from 6 down to 0. */
    private static final String[] PERMUTATIONS = {
        "103562442105366123450", "2614530352016414360256405213", "34105266210345260431515320462506431"
    };

    private final int bits;
    private final int passes;

    Haval(int bits, int passes) {
        super(128, new long[8]);
        this.bits = bits;
        this.passes = passes;
        for (int i = 0; i < state.length; i++) {
            state[i] = PI[i];
        }
    }

    /** By Machin's formula. */
    private static int[] piWords(int count) {
        int precision = 32 * (count + 1);
        BigInteger pi = arctangentOfInverse(5, precision)
                .shiftLeft(4)
                .subtract(arctangentOfInverse(239, precision).shiftLeft(2));
        int[] words = new int[count];
        for (int i = 0; i < count; i++) {
            words[i] = pi.shiftRight(32 * (count - i)).intValue();
        }
        return words;
    }

    private static BigInteger arctangentOfInverse(long x, int precision) {
        BigInteger sum = BigInteger.ZERO;
        BigInteger power = BigInteger.ONE.shiftLeft(precision).divide(BigInteger.valueOf(x));
        for (long n = 1; power.signum() != 0; n += 2) {
            sum = sum.add(power.divide(BigInteger.valueOf(n)));
            power = power.divide(BigInteger.valueOf(-x * x));
        }
        return sum;
    }

    @Override
    void compress(byte[] block, int at) {
        int[] words = new int[8];
        for (int i = 0; i < words.length; i++) {
            words[i] = (int) state[i];
        }
        int[] x = new int[7];
        for (int step = 0; step < 32 * passes; step++) {
            int pass = step / 32;
            for (int i = 0; i < x.length; i++) {
                x[i] = words[(PERMUTATIONS[passes - 3].charAt(7 * pass + 6 - i) - '0' - step) & 7];
            }
            int target = (7 - step) & 7;
            int input = Words.read32(block, at + 4 * Character.digit(ORDER.charAt(step), 32));
            words[target] = Integer.rotateRight(mix(pass, x), 7)
                    + Integer.rotateRight(words[target], 11)
                    + input
                    + (pass == 0 ? 0 : PI[step - 24]);
        }
        for (int i = 0; i < words.length; i++) {
            state[i] += words[i];
        }
    }

    private static int mix(int pass, int[] x) {
        return switch (pass) {
            case 0 -> (x[1] & (x[0] ^ x[4])) ^ (x[2] & x[5]) ^ (x[3] & x[6]) ^ x[0];
            case 1 ->
                (x[2] & ((x[1] & ~x[3]) ^ (x[4] & x[5]) ^ x[6] ^ x[0])) ^ (x[4] & (x[1] ^ x[5])) ^ (x[3] & x[5]) ^ x[0];
            case 2 -> (x[3] & ((x[1] & x[2]) ^ x[6] ^ x[0])) ^ (x[1] & x[4]) ^ (x[2] & x[5]) ^ x[0];
            case 3 ->
                (x[4] & ((x[5] & ~x[2]) ^ (x[3] & ~x[6]) ^ x[1] ^ x[6] ^ x[0]))
                        ^ (x[3] & ((x[1] & x[2]) ^ x[5] ^ x[6]))
                        ^ (x[2] & x[6])
                        ^ x[0];
            default -> (x[0] & ((x[1] & x[2] & x[3]) ^ ~x[5])) ^ (x[1] & x[4]) ^ (x[2] & x[5]) ^ (x[3] & x[6]);
        };
    }

    @Override
    public byte[] finish() {
        pad(ByteBuffer.allocate(10)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort((short) (1 | passes << 3 | bits << 6))
                .putLong(total * 8)
                .array());
        int s4 = (int) state[4];
        int s5 = (int) state[5];
        int s6 = (int) state[6];
        int s7 = (int) state[7];
        int[] folded =
                switch (bits) {
                    case 128 ->
                        new int[] {
                            Integer.rotateRight((s7 & 0xFF) | (s6 & 0xFF000000) | (s5 & 0xFF0000) | (s4 & 0xFF00), 8),
                            Integer.rotateRight((s7 & 0xFF00) | (s6 & 0xFF) | (s5 & 0xFF000000) | (s4 & 0xFF0000), 16),
                            Integer.rotateRight((s7 & 0xFF0000) | (s6 & 0xFF00) | (s5 & 0xFF) | (s4 & 0xFF000000), 24),
                            (s7 & 0xFF000000) | (s6 & 0xFF0000) | (s5 & 0xFF00) | (s4 & 0xFF)
                        };
                    case 160 ->
                        new int[] {
                            Integer.rotateRight((s7 & 0x3F) | (s6 & 0x7F << 25) | (s5 & 0x3F << 19), 19),
                            Integer.rotateRight((s7 & 0x3F << 6) | (s6 & 0x3F) | (s5 & 0x7F << 25), 25),
                            (s7 & 0x7F << 12) | (s6 & 0x3F << 6) | (s5 & 0x3F),
                            ((s7 & 0x3F << 19) | (s6 & 0x7F << 12) | (s5 & 0x3F << 6)) >>> 6,
                            ((s7 & 0x7F << 25) | (s6 & 0x3F << 19) | (s5 & 0x7F << 12)) >>> 12
                        };
                    case 192 ->
                        new int[] {
                            Integer.rotateRight((s7 & 0x1F) | (s6 & 0x3F << 26), 26),
                            (s7 & 0x1F << 5) | (s6 & 0x1F),
                            ((s7 & 0x3F << 10) | (s6 & 0x1F << 5)) >>> 5,
                            ((s7 & 0x1F << 16) | (s6 & 0x3F << 10)) >>> 10,
                            ((s7 & 0x1F << 21) | (s6 & 0x1F << 16)) >>> 16,
                            ((s7 & 0x3F << 26) | (s6 & 0x1F << 21)) >>> 21
                        };
                    case 224 ->
                        new int[] {
                            s7 >>> 27,
                            s7 >> 22 & 0x1F,
                            s7 >> 18 & 0xF,
                            s7 >> 13 & 0x1F,
                            s7 >> 9 & 0xF,
                            s7 >> 4 & 0x1F,
                            s7 & 0xF
                        };
                    default -> new int[0];
                };
        for (int i = 0; i < folded.length; i++) {
            state[i] += folded[i];
        }
        return Arrays.copyOf(Words.littleEndian(4, state), bits / 8);
    }
}
