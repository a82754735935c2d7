package org.jumbophp.runtime.ext.hash;

import static org.jumbophp.runtime.ext.hash.Words.read64;
import static org.jumbophp.runtime.ext.hash.Words.readUnsigned32;
import static org.jumbophp.runtime.ext.hash.XxHash64.PRIME_1;
import static org.jumbophp.runtime.ext.hash.XxHash64.PRIME_2;
import static org.jumbophp.runtime.ext.hash.XxHash64.PRIME_3;
import static org.jumbophp.runtime.ext.hash.XxHash64.PRIME_4;
import static org.jumbophp.runtime.ext.hash.XxHash64.PRIME_5;

import java.util.HexFormat;

/** Collet's XXH3, with 64 or 128 bits. Input of up to 240 bytes has formulas of its own. */
final class XxHash3 implements Hasher {
    static final int MIN_SECRET = 136;
    static final byte[] DEFAULT_SECRET = HexFormat.of()
            .parseHex(
                    "b8fe6c3923a44bbe7c01812cf721ad1cded46de9839097db7240a4a4b7b3671fcb79e64eccc0e578825ad07dccff7221"
                            + "b8084674f743248ee03590e6813a264c3c2852bb91c300cb88d0658b1b532ea371644897a20df94e3819ef46a9deacd8"
                            + "a8fa763fe39c343ff9dcbbc7c70b4f1d8a51e04bcdb45931c89f7ec9d9787364eac5ac8334d3ebc3c581a0fffa1363eb"
                            + "170ddd51b7f0da49d316552629d4689e2b16be587d47a1fc8ff8b8d17ad031ce45cb3a8f95160428afd7fbcabb4b407e");
    private static final int MAX_SHORT = 240;
    private static final int STRIPE = 64;
    private static final long MASK_32 = 0xFFFF_FFFFL;
    private static final long MIX_2 = 0x9FB21C651E98DF25L;

    private final boolean isWide;
    private final long seed;
    private final byte[] secret;
    private final byte[] seededSecret;
    private final long[] lanes = {
        XxHash32.PRIME_3 & MASK_32,
        PRIME_1,
        PRIME_2,
        PRIME_3,
        PRIME_4,
        XxHash32.PRIME_2 & MASK_32,
        PRIME_5,
        XxHash32.PRIME_1 & MASK_32
    };
    /** Once the input is long, its first stripe has been absorbed already, and is kept for the last to overlap. */
    private final byte[] input = new byte[5 * STRIPE];

    private int buffered;
    private int absorbed;
    private int stripes;
    private long total;

    XxHash3(boolean isWide, long seed, byte[] secret) {
        this.isWide = isWide;
        this.seed = seed;
        this.secret = secret;
        seededSecret = seed == 0 ? secret : new byte[secret.length];
        for (int at = 0; seed != 0 && at < secret.length; at += 16) {
            System.arraycopy(
                    Words.littleEndian(8, read64(secret, at) + seed, read64(secret, at + 8) - seed),
                    0,
                    seededSecret,
                    at,
                    16);
        }
    }

    @Override
    public void update(byte[] data, int from, int length) {
        total += length;
        for (int at = from; at < from + length; ) {
            if (buffered == input.length) {
                absorbUntil(buffered);
                System.arraycopy(input, buffered - STRIPE, input, 0, STRIPE);
                buffered = STRIPE;
                absorbed = STRIPE;
            }
            int count = Math.min(input.length - buffered, from + length - at);
            System.arraycopy(data, at, input, buffered, count);
            buffered += count;
            at += count;
        }
    }

    private void absorbUntil(int end) {
        for (; absorbed + STRIPE <= end; absorbed += STRIPE) {
            absorb(absorbed, 8 * stripes++);
            if (stripes == (secret.length - STRIPE) / 8) {
                stripes = 0;
                for (int i = 0; i < lanes.length; i++) {
                    lanes[i] = (lanes[i] ^ lanes[i] >>> 47 ^ read64(seededSecret, secret.length - STRIPE + 8 * i))
                            * (XxHash32.PRIME_1 & MASK_32);
                }
            }
        }
    }

    private void absorb(int at, int secretAt) {
        for (int i = 0; i < lanes.length; i++) {
            long value = read64(input, at + 8 * i);
            long keyed = value ^ read64(seededSecret, secretAt + 8 * i);
            lanes[i ^ 1] += value;
            lanes[i] += (keyed & MASK_32) * (keyed >>> 32);
        }
    }

    @Override
    public byte[] finish() {
        if (total <= MAX_SHORT) {
            return !isWide
                    ? Words.bigEndian(8, buffered > 16 ? medium64() : short64())
                    : buffered > 16 ? medium128() : short128();
        }
        absorbUntil(buffered - 1);
        absorb(buffered - STRIPE, secret.length - STRIPE - 7);
        long low = merge(11, total * PRIME_1);
        return isWide
                ? Words.bigEndian(8, merge(secret.length - STRIPE - 11, ~(total * PRIME_2)), low)
                : Words.bigEndian(8, low);
    }

    private long merge(int secretAt, long start) {
        long hash = start;
        for (int i = 0; i < lanes.length; i += 2) {
            hash += fold(
                    lanes[i] ^ read64(seededSecret, secretAt + 8 * i),
                    lanes[i + 1] ^ read64(seededSecret, secretAt + 8 * i + 8));
        }
        return avalanche(hash);
    }

    private static long high(long left, long right) {
        return Math.multiplyHigh(left, right) + (left >> 63 & right) + (right >> 63 & left);
    }

    private static long fold(long left, long right) {
        return left * right ^ high(left, right);
    }

    private static long avalanche(long value) {
        long hash = (value ^ value >>> 37) * 0x165667919E3779F9L;
        return hash ^ hash >>> 32;
    }

    private long key(int at) {
        return read64(secret, at) ^ read64(secret, at + 8);
    }

    private long smallKey(int at) {
        return readUnsigned32(secret, at) ^ readUnsigned32(secret, at + 4);
    }

    private int combinedBytes() {
        return (input[0] & 0xFF) << 16 | input[buffered >> 1] << 24 | (input[buffered - 1] & 0xFF) | buffered << 8;
    }

    private long spreadSeed() {
        return seed ^ (long) Integer.reverseBytes((int) seed) << 32;
    }

    private long mix(int at, int secretAt, long mixedSeed) {
        return fold(
                read64(input, at) ^ (read64(secret, secretAt) + mixedSeed),
                read64(input, at + 8) ^ (read64(secret, secretAt + 8) - mixedSeed));
    }

    private long short64() {
        if (buffered > 8) {
            long first = read64(input, 0) ^ (key(24) + seed);
            long last = read64(input, buffered - 8) ^ (key(40) - seed);
            return avalanche(buffered + Long.reverseBytes(first) + last + fold(first, last));
        } else if (buffered >= 4) {
            long hash =
                    (readUnsigned32(input, buffered - 4) + (readUnsigned32(input, 0) << 32)) ^ (key(8) - spreadSeed());
            hash = (hash ^ Long.rotateLeft(hash, 49) ^ Long.rotateLeft(hash, 24)) * MIX_2;
            hash = (hash ^ ((hash >>> 35) + buffered)) * MIX_2;
            return hash ^ hash >>> 28;
        }
        return XxHash64.avalanche(buffered == 0 ? seed ^ key(56) : (combinedBytes() & MASK_32) ^ (smallKey(0) + seed));
    }

    private long medium64() {
        long hash = buffered * PRIME_1;
        if (buffered <= 128) {
            for (int at = 0; 2 * at < buffered; at += 16) {
                hash += mix(at, 2 * at, seed) + mix(buffered - 16 - at, 2 * at + 16, seed);
            }
            return avalanche(hash);
        }
        for (int at = 0; at + 16 <= buffered; at += 16) {
            hash += mix(at, at < 128 ? at : at - 125, seed);
            hash = at == 112 ? avalanche(hash) : hash;
        }
        return avalanche(hash + mix(buffered - 16, MIN_SECRET - 17, seed));
    }

    private byte[] short128() {
        if (buffered > 8) {
            long last = read64(input, buffered - 8);
            long mixed = read64(input, 0) ^ last ^ (key(32) - seed);
            last ^= key(48) + seed;
            long high = high(mixed, PRIME_1) + last + (last & MASK_32) * ((XxHash32.PRIME_2 & MASK_32) - 1);
            long low = (mixed * PRIME_1 + ((buffered - 1L) << 54)) ^ Long.reverseBytes(high);
            return Words.bigEndian(8, avalanche(high(low, PRIME_2) + high * PRIME_2), avalanche(low * PRIME_2));
        } else if (buffered >= 4) {
            long keyed =
                    (readUnsigned32(input, 0) + (readUnsigned32(input, buffered - 4) << 32)) ^ (key(16) + spreadSeed());
            long factor = PRIME_1 + 4L * buffered;
            long high = high(keyed, factor) + (keyed * factor << 1);
            long low = keyed * factor ^ high >>> 3;
            low = (low ^ low >>> 35) * MIX_2;
            return Words.bigEndian(8, avalanche(high), low ^ low >>> 28);
        } else if (buffered > 0) {
            long high =
                    (Integer.rotateLeft(Integer.reverseBytes(combinedBytes()), 13) & MASK_32) ^ (smallKey(8) - seed);
            return Words.bigEndian(8, XxHash64.avalanche(high), short64());
        }
        return Words.bigEndian(8, XxHash64.avalanche(seed ^ key(80)), XxHash64.avalanche(seed ^ key(64)));
    }

    private void mixPair(long[] sums, int first, int second, int secretAt, long mixedSeed) {
        sums[0] = (sums[0] + mix(first, secretAt, mixedSeed)) ^ (read64(input, second) + read64(input, second + 8));
        sums[1] = (sums[1] + mix(second, secretAt + 16, mixedSeed)) ^ (read64(input, first) + read64(input, first + 8));
    }

    private byte[] medium128() {
        long[] sums = {buffered * PRIME_1, 0};
        if (buffered <= 128) {
            for (int at = (buffered - 1) / 32 * 16; at >= 0; at -= 16) {
                mixPair(sums, at, buffered - 16 - at, 2 * at, seed);
            }
        } else {
            for (int at = 0; at + 32 <= buffered; at += 32) {
                mixPair(sums, at, at + 16, at < 128 ? at : at - 125, seed);
                if (at == 96) {
                    sums[0] = avalanche(sums[0]);
                    sums[1] = avalanche(sums[1]);
                }
            }
            mixPair(sums, buffered - 16, buffered - 32, MIN_SECRET - 33, -seed);
        }
        return Words.bigEndian(
                8,
                -avalanche(sums[0] * PRIME_1 + sums[1] * PRIME_4 + (buffered - seed) * PRIME_2),
                avalanche(sums[0] + sums[1]));
    }

    @Override
    public Hasher copy() {
        XxHash3 copy = new XxHash3(isWide, seed, secret);
        System.arraycopy(lanes, 0, copy.lanes, 0, lanes.length);
        System.arraycopy(input, 0, copy.input, 0, buffered);
        copy.buffered = buffered;
        copy.absorbed = absorbed;
        copy.stripes = stripes;
        copy.total = total;
        return copy;
    }
}
