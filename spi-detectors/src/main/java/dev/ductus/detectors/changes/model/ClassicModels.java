package dev.ductus.detectors.changes.model;

/** The classic path's models for boundaries. The default path builds on its surface member. */
public record ClassicModels(SurfaceFeatureModel surface, StackedModel stack) {}
