# Needs KEDA, and the address of the Prometheus that scrapes the pods.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: arena-worker
spec:
  scaleTargetRef: { name: arena-worker }
  # Never zero: a worker's sweep is what keeps the games' clocks running.
  minReplicaCount: 1
  maxReplicaCount: 10
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus-operated.monitoring.svc:9090
        # Every pod reports the whole arena's depth, so pods are not added up.
        query: sum(max by (queue) (arena_queue_depth))
        threshold: '16'
