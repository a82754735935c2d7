package org.jumbophp.runtime.ext.hash;

/** The hashes whose state is one number. */
final class Checksum implements Hasher {
    /** The kinds, by the names that PHP gives them. */
    enum Kind {
        ADLER32,
        CRC32,
        CRC32B,
        CRC32C,
        FNV132,
        FNV1A32,
        FNV164,
        FNV1A64,
        JOAAT
    }

    private static final int ADLER_MODULUS = 65_521;
    private static final long FNV_PRIME_32 = 0x01000193L;
    private static final long FNV_PRIME_64 = 0x100000001B3L;
    private static final int[] BZIP2 = crcTable(0xEDB88320, true);
    private static final int[] ZIP = crcTable(0xEDB88320, false);
    private static final int[] CASTAGNOLI = crcTable(0x82F63B78, false);

    private final Kind kind;
    private long value;

    Checksum(Kind kind) {
        this.kind = kind;
        value = switch (kind) {
            case ADLER32 -> 1;
            case FNV132, FNV1A32 -> 0x811C9DC5L;
            case FNV164, FNV1A64 -> 0xCBF29CE484222325L;
            default -> 0;
        };
    }

    private static int[] crcTable(int polynomial, boolean mirrored) {
        int[] table = new int[256];
        for (int i = 0; i < table.length; i++) {
            int crc = mirrored ? Integer.reverse(i << 24) : i;
            for (int bit = 0; bit < 8; bit++) {
                crc = crc >>> 1 ^ (-(crc & 1) & polynomial);
            }
            table[i] = mirrored ? Integer.reverse(crc) : crc;
        }
        return table;
    }

    @Override
    public void update(byte[] data, int from, int length) {
        if (value == 0 && (kind == Kind.CRC32B || kind == Kind.CRC32C)) {
            // The JDK's are faster, but cannot start from a value or be copied.
            java.util.zip.Checksum crc = kind == Kind.CRC32B ? new java.util.zip.CRC32() : new java.util.zip.CRC32C();
            crc.update(data, from, length);
            value = crc.getValue();
            return;
        }
        long hash = value;
        for (int at = from; at < from + length; at++) {
            hash = step(hash, data[at] & 0xFF);
        }
        value = hash;
    }

    private long step(long hash, int input) {
        int low = (int) hash;
        return switch (kind) {
            case ADLER32 -> {
                int sum = ((low & 0xFFFF) + input) % ADLER_MODULUS;
                yield (long) (((low >>> 16) + sum) % ADLER_MODULUS) << 16 | sum;
            }
            case CRC32 -> ~(~low << 8 ^ BZIP2[~low >>> 24 ^ input]);
            case CRC32B -> ~(~low >>> 8 ^ ZIP[(~low ^ input) & 0xFF]);
            case CRC32C -> ~(~low >>> 8 ^ CASTAGNOLI[(~low ^ input) & 0xFF]);
            case FNV132 -> hash * FNV_PRIME_32 ^ input;
            case FNV1A32 -> (hash ^ input) * FNV_PRIME_32;
            case FNV164 -> hash * FNV_PRIME_64 ^ input;
            case FNV1A64 -> (hash ^ input) * FNV_PRIME_64;
            case JOAAT -> {
                int mixed = (low + input) * 1025;
                yield mixed ^ mixed >>> 6;
            }
        };
    }

    @Override
    public byte[] finish() {
        if (kind == Kind.JOAAT) {
            int mixed = (int) value * 9;
            return Words.bigEndian(4, (mixed ^ mixed >>> 11) * 32_769L);
        }
        return kind == Kind.CRC32
                ? Words.littleEndian(4, value)
                : Words.bigEndian(kind == Kind.FNV164 || kind == Kind.FNV1A64 ? 8 : 4, value);
    }

    @Override
    public Hasher copy() {
        Checksum copy = new Checksum(kind);
        copy.value = value;
        return copy;
    }
}
