# Expects a Secret named "arena" with DATABASE_URL, REDIS_URL, ADMIN_TOKEN and METRICS_TOKEN.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [api.yaml, worker.yaml, monitoring.yaml, worker-scaling.yaml]
images:
  # Set newName to where you pushed the image.
  - { name: agent-arena, newName: agent-arena, newTag: 0.1.0 }
configMapGenerator:
  - name: arena
    literals:
      - PUBLIC_URL=https://arena.example.com
      - TRUST_PROXY=1
      - RETENTION_DAYS=30
patches:
  - path: every-pod.yaml
    target: { kind: Deployment }
