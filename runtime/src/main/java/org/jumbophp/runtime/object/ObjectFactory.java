package org.jumbophp.runtime.object;

/** Makes the objects of one layout, with every field empty. Generated, so that a call site can inline the allocation. */
public abstract class ObjectFactory {
    public abstract PhpObject create(PhpClass phpClass);
}
