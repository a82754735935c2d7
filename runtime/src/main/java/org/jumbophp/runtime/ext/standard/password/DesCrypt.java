package org.jumbophp.runtime.ext.standard.password;

import org.jspecify.annotations.Nullable;

/** The traditional and extended {@code crypt} schemes. Their salt alters DES itself, so no library cipher will do. */
final class DesCrypt {
    private static final int[] INITIAL = {
        58, 50, 42, 34, 26, 18, 10, 2, 60, 52, 44, 36, 28, 20, 12, 4, 62, 54, 46, 38, 30, 22, 14, 6, 64, 56, 48, 40, 32,
        24, 16, 8, 57, 49, 41, 33, 25, 17, 9, 1, 59, 51, 43, 35, 27, 19, 11, 3, 61, 53, 45, 37, 29, 21, 13, 5, 63, 55,
        47, 39, 31, 23, 15, 7
    };
    private static final int[] KEY_CHOICE = {
        57, 49, 41, 33, 25, 17, 9, 1, 58, 50, 42, 34, 26, 18, 10, 2, 59, 51, 43, 35, 27, 19, 11, 3, 60, 52, 44, 36, 63,
        55, 47, 39, 31, 23, 15, 7, 62, 54, 46, 38, 30, 22, 14, 6, 61, 53, 45, 37, 29, 21, 13, 5, 28, 20, 12, 4
    };
    private static final int[] ROUND_CHOICE = {
        14, 17, 11, 24, 1, 5, 3, 28, 15, 6, 21, 10, 23, 19, 12, 4, 26, 8, 16, 7, 27, 20, 13, 2, 41, 52, 31, 37, 47, 55,
        30, 40, 51, 45, 33, 48, 44, 49, 39, 56, 34, 53, 46, 42, 50, 36, 29, 32
    };
    private static final int[] STRAIGHT = {
        16, 7, 20, 21, 29, 12, 28, 17, 1, 15, 23, 26, 5, 18, 31, 10, 2, 8, 24, 14, 32, 27, 3, 9, 19, 13, 30, 6, 22, 11,
        4, 25
    };
    private static final String BOXES = "e4d12fb83a6c59070f74e2d1a6cb953841e8d62bfc973a50fc8249175b3ea06d"
            + "f18e6b34972dc05a3d47f28ec01a69b50e7ba4d158c6932fd8a13f42b67c05e9"
            + "a09e63f51dc7b428d709346a285ecbf1d6498f30b12c5ae71ad069874fe3b52c"
            + "7de3069a1285bc4fd8b56f03472c1ae9a690cb7df13e52843f06a1d8945bc72e"
            + "2c417ab6853fd0e9eb2c47d150fa3986421bad78f9c5630eb8c71e2d6f09a453"
            + "c1af92680d34e75baf427c9561de0b389ef528c3704a1db6432c95fabe17608d"
            + "4b2ef08d3c975a61d0b7491ae35c2f8614bdc37eaf6805926bd814a7950fe23c"
            + "d2846fb1a93e50c71fd8a374c56b0e927b419ce206adf35821e74a8dfc90356b";
    private static final long HALF_KEY = (1 << 28) - 1;

    private DesCrypt() {}

    /** Null for a malformed setting. */
    static @Nullable String crypt(byte[] password, String setting) {
        boolean isExtended = setting.startsWith("_");
        int count = isExtended ? number(setting, 1, 4) : 25;
        int salt = isExtended ? number(setting, 5, 4) : number(setting, 0, 2);
        if (count <= 0 || salt < 0) {
            return null;
        }
        long key = keyPart(password, 0);
        for (int at = 8; isExtended && at < password.length; at += 8) {
            key = encrypt(key, key, 0, 1) ^ keyPart(password, at);
        }
        long hash = encrypt(key, 0, Integer.reverse(salt) >>> 8, count);
        StringBuilder text = new StringBuilder(setting.substring(0, isExtended ? 9 : 2));
        for (int i = 0; i < 11; i++) {
            text.append(DigestCrypt.DIGITS.charAt((int) (hash << 6 * i >>> 58)));
        }
        return text.toString();
    }

    private static int number(String setting, int from, int length) {
        int value = 0;
        for (int i = 0; i < length; i++) {
            value |= (from + i < setting.length() ? DigestCrypt.DIGITS.indexOf(setting.charAt(from + i)) : -1) << 6 * i;
        }
        return value;
    }

    private static long keyPart(byte[] password, int from) {
        long key = 0;
        for (int at = from; at < from + 8; at++) {
            key = key << 8 | (at < password.length ? password[at] << 1 & 0xFF : 0);
        }
        return key;
    }

    private static long permute(long value, int width, int[] positions) {
        long result = 0;
        for (int position : positions) {
            result = result << 1 | (value >>> (width - position) & 1);
        }
        return result;
    }

    private static long encrypt(long key, long input, int salt, int count) {
        long[] roundKeys = new long[16];
        long halves = permute(key, 64, KEY_CHOICE);
        for (int round = 0; round < roundKeys.length; round++) {
            int shift = round < 2 || round == 8 || round == 15 ? 1 : 2;
            halves = rotateHalf(halves >>> 28, shift) << 28 | rotateHalf(halves & HALF_KEY, shift);
            roundKeys[round] = permute(halves, 56, ROUND_CHOICE);
        }
        long block = permute(input, 64, INITIAL);
        for (int i = 0; i < count; i++) {
            for (long roundKey : roundKeys) {
                block = block << 32 | (block >>> 32 ^ scramble((int) block, roundKey, salt));
            }
            block = Long.rotateLeft(block, 32);
        }
        long output = 0;
        for (int i = 0; i < INITIAL.length; i++) {
            output |= (block >>> (63 - i) & 1) << (64 - INITIAL[i]);
        }
        return output;
    }

    private static long rotateHalf(long half, int shift) {
        return (half << shift | half >>> (28 - shift)) & HALF_KEY;
    }

    private static long scramble(int half, long roundKey, int salt) {
        long expanded = 0;
        for (int box = 0; box < 8; box++) {
            expanded = expanded << 6 | (Integer.rotateLeft(half, 4 * box + 5) & 0x3F);
        }
        long swapped = (expanded >>> 24 ^ expanded) & salt;
        expanded ^= (swapped << 24 | swapped) ^ roundKey;
        long substituted = 0;
        for (int box = 0; box < 8; box++) {
            int bits = (int) (expanded >>> (42 - 6 * box));
            substituted = substituted << 4
                    | Character.digit(BOXES.charAt(64 * box + (bits & 0x20) + 16 * (bits & 1) + (bits >> 1 & 0xF)), 16);
        }
        return permute(substituted, 32, STRAIGHT);
    }
}
