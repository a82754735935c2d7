package org.jumbophp.runtime.ext.hash;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** A digest that the JDK has. */
record JdkHasher(MessageDigest digest) implements Hasher {
    static Hasher of(String name) {
        try {
            return new JdkHasher(MessageDigest.getInstance(name));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }

    @Override
    public void update(byte[] data, int from, int length) {
        digest.update(data, from, length);
    }

    @Override
    public byte[] finish() {
        return digest.digest();
    }

    @Override
    public Hasher copy() {
        try {
            return new JdkHasher((MessageDigest) digest.clone());
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
