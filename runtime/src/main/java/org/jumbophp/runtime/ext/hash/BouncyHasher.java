package org.jumbophp.runtime.ext.hash;

import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.digests.GOST3411Digest;
import org.bouncycastle.crypto.digests.MD4Digest;
import org.bouncycastle.crypto.digests.RIPEMD128Digest;
import org.bouncycastle.crypto.digests.RIPEMD160Digest;
import org.bouncycastle.crypto.digests.RIPEMD256Digest;
import org.bouncycastle.crypto.digests.RIPEMD320Digest;
import org.bouncycastle.crypto.digests.WhirlpoolDigest;
import org.bouncycastle.crypto.engines.GOST28147Engine;
import org.bouncycastle.util.Memoable;

/** A digest that Bouncy Castle has. */
record BouncyHasher(Digest digest) implements Hasher {
    static Hasher of(String name) {
        return new BouncyHasher(
                switch (name) {
                    case "md4" -> new MD4Digest();
                    case "ripemd128" -> new RIPEMD128Digest();
                    case "ripemd160" -> new RIPEMD160Digest();
                    case "ripemd256" -> new RIPEMD256Digest();
                    case "ripemd320" -> new RIPEMD320Digest();
                    case "whirlpool" -> new WhirlpoolDigest();
                    default -> new GOST3411Digest(GOST28147Engine.getSBox(name.equals("gost") ? "D-TEST" : "D-A"));
                });
    }

    @Override
    public void update(byte[] data, int from, int length) {
        digest.update(data, from, length);
    }

    @Override
    public byte[] finish() {
        byte[] result = new byte[digest.getDigestSize()];
        digest.doFinal(result, 0);
        return result;
    }

    @Override
    public Hasher copy() {
        return new BouncyHasher((Digest) ((Memoable) digest).copy());
    }
}
