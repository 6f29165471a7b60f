package dev.ductus.detectors.style.model;

/**
 * The frozen model whose states a head reads.
 *
 * @param name a name on the hub, or a folder
 * @param sha256 the hash of its weights
 * @param layers how many of its lowest layers run; with 0, only its embeddings do
 */
public record FrozenBase(String name, String sha256, int layers) {}
